//! A thread for writes that nobody waits for.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Instant;

/// After a job, the thread rests this many times as long as it took, so that a huge world takes little of
/// the machine.
const REST: u32 = 4;

type Job = Box<dyn FnOnce() + Send>;

/// Runs the latest of the jobs that it is given, each of which makes the earlier ones needless.
#[derive(Default)]
pub struct Background(Option<(Sender<Job>, JoinHandle<()>)>);

impl Background {
    pub fn run(&mut self, job: impl FnOnce() + Send + 'static) {
        if self.0.is_none() {
            let (sender, jobs) = mpsc::channel();
            self.0 = thread::Builder::new().spawn(move || work(&jobs)).ok().map(|thread| (sender, thread));
        }
        if let Some((sender, _)) = &self.0 {
            let _ = sender.send(Box::new(job));
        }
    }

    /// Waits for the job under way, and drops those that have not begun.
    pub fn stop(&mut self) {
        if let Some((sender, thread)) = self.0.take() {
            drop(sender);
            let _ = thread.join();
        }
    }
}

fn work(jobs: &Receiver<Job>) {
    let mut rested = Instant::now();
    while let Ok(mut job) = jobs.recv() {
        loop {
            match jobs.recv_timeout(rested.saturating_duration_since(Instant::now())) {
                Ok(later) => job = later,
                Err(RecvTimeoutError::Timeout) => break,
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
        let start = Instant::now();
        job();
        rested = Instant::now() + start.elapsed() * REST;
    }
}
