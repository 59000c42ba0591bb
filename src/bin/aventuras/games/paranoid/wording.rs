//! All that the screen says.

use super::level::Kind;
use super::power::Power;
use crate::engine::{Language, tr};

#[derive(Clone, Copy)]
pub enum Phrase {
    Lives,
    Level,
    Points,
    Record,
    Demo,
    ArrowsOrMouse,
    ServeKeys,
    Play,
    QuitUnsaved,
    Move,
    Serve,
    Space,
    Pause,
    Resume,
    Quit,
    Enter,
    Accept,
    PlayAgain,
    Paused,
    BallLost,
    LastLife,
    GameOver,
    BestFive,
    AskName,
    NotSaved,
    Anonymous,
    TooSmall,
    Brick(Kind),
    Power(Power),
}

impl Phrase {
    pub fn text(self, language: Language) -> &'static str {
        let (spanish, english) = match self {
            Self::Lives => ("VIDAS", "LIVES"),
            Self::Level => ("NIVEL", "LEVEL"),
            Self::Points => ("PUNTOS", "SCORE"),
            Self::Record => ("RÉCORD", "BEST"),
            Self::Demo => ("DEMO", "DEMO"),
            Self::ArrowsOrMouse => ("← → o ratón", "← → or mouse"),
            Self::ServeKeys => ("↑, Espacio o clic", "↑, Space or click"),
            Self::Play => ("jugar", "play"),
            Self::QuitUnsaved => ("salir sin guardar", "quit without saving"),
            Self::Move => ("mover", "move"),
            Self::Serve => ("sacar", "serve"),
            Self::Space => ("Espacio", "Space"),
            Self::Pause => ("pausa", "pause"),
            Self::Resume => ("seguir", "resume"),
            Self::Quit => ("salir", "quit"),
            Self::Enter => ("Intro", "Enter"),
            Self::Accept => ("aceptar", "accept"),
            Self::PlayAgain => ("otra partida", "play again"),
            Self::Paused => ("PAUSA", "PAUSED"),
            Self::BallLost => ("¡Bola perdida!", "Ball lost!"),
            Self::LastLife => ("¡Última vida!", "Last life!"),
            Self::GameOver => ("FIN DE LA PARTIDA", "GAME OVER"),
            Self::BestFive => ("Los cinco mejores", "The best five"),
            Self::AskName => {
                ("¡Entras en la lista! Escribe tu nombre.", "You made the list! Type your name.")
            }
            Self::NotSaved => ("No se ha podido guardar la puntuación.", "The score could not be saved."),
            Self::Anonymous => ("Anónimo", "Anonymous"),
            Self::TooSmall => ("Agranda la ventana", "Enlarge the window"),
            Self::Brick(Kind::Blue) => ("10, un golpe", "10, one hit"),
            Self::Brick(Kind::Purple) => ("20, dos golpes", "20, two hits"),
            Self::Brick(Kind::Green) => ("30 cada golpe", "30 for every hit"),
            Self::Power(Power::Wider) => ("pala más ancha", "wider paddle"),
            Self::Power(Power::Narrower) => ("pala más estrecha", "narrower paddle"),
            Self::Power(Power::ExtraLife) => ("vida extra", "extra life"),
        };
        language.pick(spanish, english)
    }
}

pub fn final_score(language: Language, score: u64) -> String {
    tr!(language, "Has hecho {score} puntos", "You scored {score} points").into_owned()
}
