//! Completion scripts and the manual page, made from the arguments' own help.

use std::io::{self, Write};

use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

pub fn completions(command: &Command, shell: Shell) -> String {
    // zsh would count the bare command's hidden positional as the first word, and so miss every subcommand.
    let options = command.get_arguments().filter(|argument| !argument.is_positional()).cloned();
    let mut without_world = Command::new("aventuras")
        .version(env!("CARGO_PKG_VERSION"))
        .args(options)
        .subcommands(command.get_subcommands().cloned());
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut without_world, "aventuras", &mut script);
    // After a number come the ten arguments, of which the last five are files.
    String::from_utf8_lossy(&script).replacen(
        "case $line[1] in\n",
        "case $line[1] in\n([0-9]*)\n_files\n;;\n",
        1,
    )
}

/// Every command's options are on this one page, since nothing installs a page for each.
pub fn page(command: Command) -> io::Result<Vec<u8>> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let (mut page, main) = (Vec::new(), Man::new(command.clone()));
    main.render_title(&mut page)?;
    main.render_name_section(&mut page)?;
    main.render_synopsis_section(&mut page)?;
    main.render_description_section(&mut page)?;
    main.render_options_section(&mut page)?;
    main.render_extra_section(&mut page)?;
    for subcommand in command.get_subcommands() {
        let (mut sections, manual) = (Vec::new(), Man::new(subcommand.clone()));
        manual.render_synopsis_section(&mut sections)?;
        manual.render_description_section(&mut sections)?;
        manual.render_options_section(&mut sections)?;
        writeln!(page, ".SH \"AVENTURAS {}\"", subcommand.get_name().to_uppercase())?;
        page.write_all(String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ").as_bytes())?;
    }
    main.render_version_section(&mut page)?;
    Ok(page)
}
