//! Planning by line: `/floor`, `all`, and what `go` says of each obstacle.

use super::{play, tower};
use crate::support::Sandbox;

fn two_floors(top: &str, first: &str) -> Sandbox {
    tower(&format!(
        "{top}\n[[heroes]]\nname = 'H'\nlife = 50\nattack = 10\ndefence = 0\n[legend]\n\
         r = {{ monster = 'Rat', life = 20, attack = 3, defence = 0 }}\n\
         '!' = {{ bonus = 'Broth', life = 5 }}\ny = {{ key = 'Brass' }}\nY = {{ door = 'Brass' }}\n\
         '^' = {{ trap = 'Pit', damage = 1 }}\ni = {{ item = 'Gem', weight = 1, value = 1 }}\n\
         L = {{ lever = 'Winch' }}\n'=' = {{ gate = 'Grille', guards = 'L' }}\n\
         [[floors]]\nmap = '''\n{first}\n'''\n[[floors]]\nname = 'Attic'\nmap = '<!rX'\n"
    ))
}

#[test]
fn every_floor_can_be_looked_at_from_the_first_move_unless_there_is_fog() {
    let sandbox = two_floors("", "@>");
    play(&sandbox, "", "go").never_mentions("Rat");
    play(&sandbox, "", "/floor 2").says("─── Attic (2/2) ───").says("< ! r X").says("r Rat: −3 life");
    play(&sandbox, "--plain", "/piso 2").says("  0;2: Rat (life 20, attack 3, defence 0): −3 life");
    play(&sandbox, "", "/floor 3").says("a number from 1 to 2");
    let foggy = two_floors("fog = true", "@>");
    play(&foggy, "", "/floor 2,/monsters,all")
        .says("You have not seen that floor yet.")
        .never_mentions("Rat");
    play(&foggy, "", "E,up,down,/floor 2").says("Attic (2/2)");
}

#[test]
fn all_takes_what_is_free_on_any_floor_and_nothing_else() {
    let sandbox = two_floors("", "!^@iL=!>\n##y\n##Y!");
    let frames = play(&sandbox, "--json --record g.rec", "all,all").json();
    let status = &frames[3]["status"];
    // It takes the broth behind the gate and the one upstairs, but not those behind the trap and the door.
    assert_eq!(
        [&status["life"], &status["floor"], &status["items"], &status["keys"]["Brass"]],
        [60, 2, 0, 1]
    );
    assert_eq!(frames[4]["events"][0]["type"], "nothing_free");
    assert!(sandbox.read("g.rec").contains("\n1\nS\nN\nE\nNONE\nE\nE\nE\nE\nup\nE\n"));
    play(&sandbox, "", "W,all").says("Nothing free is within reach.");
}

#[test]
fn go_says_what_each_obstacle_opens_the_way_to() {
    let run = play(&two_floors("", "!!Y@Yyr>\n###L\n###="), "", "go");
    run.says("[0;2]\n     → Broth ×2\n").says("[0;4]\n     → Brass, Rat\n").says("[1;3]\n     → Grille\n");
}
