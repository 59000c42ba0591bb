// The page's own words, in Spanish and in English. A game's come from the engine.

const WORDS = {
  language: ["Read in English", "Leer en español"],
  tagline: ["Torres que se piensan, e historias que se eligen.", "Towers to think through, and stories to steer."],
  campaign: ["Campaña", "Campaign"],
  today: ["Hoy", "Today"],
  stories: ["Historias", "Stories"],
  saves: ["Partidas guardadas", "Saved games"],
  menu: ["Menú", "Menu"],
  more: ["Más", "More"],
  help: ["Cómo se juega", "How to play"],
  close: ["Cerrar", "Close"],
  play: ["Jugar", "Play"],
  goOn: ["Continuar", "Continue"],
  remove: ["Borrar", "Delete"],
  restart: ["Empezar de nuevo", "Start again"],
  review: ["Repasar la partida", "Review the game"],
  rewind: ["Rebobinar", "Rewind"],
  download: ["Descargar la partida", "Download the save"],
  upload: ["Abrir una partida", "Open a save"],
  copy: ["Copiar", "Copy"],
  copied: ["Copiado", "Copied"],
  floors: ["Pisos", "Floors"],
  story: ["Lo que pasa", "What happens"],
  wall: ["Muro", "Wall"],
  tap: ["Toca una casilla para ir, o un monstruo para luchar.", "Tap a tile to go there, or a monster to fight it."],
  click: ["Muévete con las flechas, o haz clic en una casilla.", "Move with the arrow keys, or click a tile."],
  notStored: [
    "Este navegador no guarda la partida. Puedes seguir jugando, y descargarla desde ⋯",
    "This browser is not saving the game. You can play on, and download it from ⋯",
  ],
  failed: ["El juego ha fallado. Recarga la página para seguir.", "The game has failed. Reload the page to go on."],
};

/** @param {keyof typeof WORDS} name */
const word = (name) => WORDS[name][document.documentElement.lang === "es" ? 0 : 1];
