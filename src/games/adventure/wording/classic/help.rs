//! What `/help` says at each prompt, in lines that fit 80 columns.

use crate::engine::{Page, say};
use crate::games::adventure::Phase;
use crate::games::adventure::world::TRAP_DIE;

pub fn tell(phase: Phase, page: &mut Page) {
    match phase {
        Phase::Name | Phase::Hero | Phase::Over(_) => say!(
            page,
            "Escribe el nombre de tu personaje.\n\
             Tu meta es salir del laberinto con todas las monedas que puedas.",
            "Type your hero's name.\n\
             Your goal is to leave the maze with as many coins as you can."
        ),
        Phase::Points(_) => say!(
            page,
            "Escribe un número dentro del intervalo.\n\
             Vida (V): no se recupera.\n\
             Ataque (A): quitas tu ataque menos su defensa. Cada 2 puntos cargan 1 kg.\n\
             Defensa (D): se resta de cada golpe de un monstruo.\n\
             Destreza (X): con {TRAP_DIE} esquivas todas las trampas. Cada 4 puntos llevan 1 ítem.",
            "Type a number in the range.\n\
             Life (V): it never comes back.\n\
             Attack (A): you deal your attack less their defence. Every 2 points carry 1 kg.\n\
             Defence (D): it is taken off each blow of a monster.\n\
             Dexterity (X): {TRAP_DIE} dodges every trap. Every 4 points carry 1 item."
        ),
        Phase::Fight => say!(
            page,
            "Escribe el nombre de un monstruo, o su posición en la lista.\n\
             V es su vida, A su ataque y D su defensa.",
            "Type a monster's name, or its position in the list.\n\
             V is its life, A its attack and D its defence."
        ),
        Phase::Loot => say!(
            page,
            "Escribe el nombre de un ítem, su posición en la lista, o NINGUNO.\n\
             V es su valor y P su peso. Lo que coges no se puede soltar.",
            "Type an item's name, its position in the list, or NONE.\n\
             V is its value and W its weight. What you take can't be dropped."
        ),
        Phase::Move => say!(
            page,
            "Escribe N, E, S u O. La salida está en la esquina sureste.\n\
             En el mapa, @ eres tú y ░ es una sala.",
            "Type N, E, S or W. The exit is in the south-east corner.\n\
             On the map, @ is you and ░ is a room."
        ),
    }
}
