import type { en } from "./en.ts";
import { pictures } from "./it_pictures.ts";

export const it: typeof en = {
  page: {
    tagline: "Il gioco dei fiammiferi",
    parts: "Parti della pagina",
    play: "Gioca",
    table: "La tabella",
    build: "Costruiscilo",
    language: "Lingua",
    credit: "Il metodo è di Massimo Fantin, da Gioco dei fiammiferi (2001).",

    notSaving:
      "Questo browser non permette di salvare. Puoi giocare, ma la partita finisce con la pagina.",
    handheld: "Il gioco tascabile",
    up: "Su",
    down: "Giù",
    left: "Sinistra",
    right: "Destra",
    menu: "Menu",
    games: "Giochi",
    lessons: "Lezioni",
    display: "Display",
    pixels: "Pixel",
    matrix: "Matrice LED",
    leds: "28 LED",
    sound: "Suono",
    copy: "Copia",
    console: "Console (in inglese)",
    consoleLine: "Un comando, per esempio help",
    send: "Invia",
    keepGame: "Tieni la mia partita",
    giveUpGame: "Sostituiscila",

    method:
      "Si parte dalla fine del gioco. Una posizione è V, vincente per chi deve muovere, se qualche mossa lascia una P. Altrimenti è P, perdente. Per vincere, lascia sempre una P.",
    piles: "File di fiammiferi",
    takes: "Una mossa toglie",
    takesHint: "per esempio 1-3; vuoto: a piacere",
    pilesHint: "per esempio 3 3 3; fino a 1.000.000 di righe",
    ending: "Chi muove per ultimo",
    loses: "perde",
    wins: "vince",
    solve: "Crea la tabella",
    solving: "Creazione della tabella",
    onlyP: "Solo le P",
    downloadCsv: "Scarica il CSV",
    printWorksheet: "Stampa gli esercizi",
    stepBack: "Indietro",
    step: "Un passo",
    position: "Posizione",
    matches: "Fiammiferi",
    verdict: "V o P",
    because: "Dipende da",
    earlierRows: "Precedenti",
    laterRows: "Successive",
    row: "Riga",

    chooseBoard: "Scegli una scheda",
    simulatedOnly: "Tutto questo è stato provato solo in un simulatore, mai su una scheda vera.",
    boardPicture: "Schermate del gioco su questa scheda",
    gatherParts: "Componenti",
    wireIt: "Collegamenti",
    wiringPicture: "Lo schema dei collegamenti; segue la tabella dei pin",
    pins: "Tabella dei pin",
    loadGame: "Carica il gioco",
    flashHow: "Collega la scheda, premi Carica e scegli la sua porta. La partita salvata resta.",
    flashing: "Caricamento",
    batteriesOut: "Togli le pile prima di collegare l’adattatore.",
    byHand: "A mano",
    downloadHex: "Scarica il firmware (.hex)",
    downloadPackage: "Scarica il file .arduboy",
    twoSpeeds: "Se la prima riga non ottiene risposta, usa la seconda: esistono due bootloader.",

    teach: "Docenti",
    rule: "Togli quanti fiammiferi vuoi da una sola fila: toccane uno, e tocca di nuovo per giocare. Chi prende l’ultimo perde.",
    learn: "Impara a vincere: le lezioni",
    legend: "Che cosa dicono le luci",
    ownGame: "Prepara un gioco qualsiasi",
    gamePilesHint: "fino a 5 file da 9, o una da 119 con un limite",
    gameTakesHint: "per esempio 1-4 o 1,3,4; vuoto: a piacere",
    players: "Giocatori",
    onePlayer: "Tu e la macchina",
    twoPlayers: "Due persone",
    level: "Livello della macchina",
    whoBegins: "Chi comincia",
    firstFair: "In modo che tu possa vincere",
    firstYou: "Tu",
    firstMachine: "La macchina",
    firstToss: "Testa o croce",
    firstAsk: "Scegli tu",
    noHelp: "Senza aiuti né ripensamenti",
    startGame: "Gioca",
    forMakers: "Per chi costruisce: altri display e console",
    share: "Link e codice QR",
    link: "Il link",
    qrCode: "Codice QR",
    close: "Chiudi",
    linkIsLocal:
      "Questa pagina è un file su questo computer, quindi i telefoni non possono aprire il link. Carica il file su un sito qualsiasi, per esempio quello della scuola o GitHub Pages, aprilo da lì e mostra di nuovo il codice.",
    downloadPlainCsv: "CSV in formato inglese",
    playRow: "Gioca questa posizione",
    shareRow: "Link e codice QR",
    grid: "Le due file in una griglia",
    sheetNumber: "Scheda di problemi numero",
    makeSheet: "Mostra i problemi",
    printSheet: "Stampa scheda e soluzioni",
    shareSheet: "Link e codice QR",
    backToGuide: "Torna alla guida",
    chooseHow:
      "Se sei alle prime armi scegli la prima: non servono saldature né fili. Al posto di un Nano va sempre bene un Uno.",
    imageLanguage: "In questa scheda c’è posto per una sola lingua: avrà quella di questa pagina.",
    moreWays:
      "L’archivio del progetto contiene anche uno sketch per l’IDE di Arduino, nella cartella «sketches».",
    arduboyWay:
      "Apri il file .arduboy con un programma di caricamento per Arduboy, come Arduboy Toolset, che trovi dal forum community.arduboy.com. Oppure tieni premuto ↓ (in alcuni giochi, ↑) mentre accendi, ed esegui entro 8 secondi la riga qui sotto. Per sostituire poi questo gioco, tieni premuto ↓ mentre accendi.",
    avrdudeWay:
      "Installa avrdude, dai pacchetti del tuo sistema o da github.com/avrdudes/avrdude, ed esegui questa riga nella cartella del firmware. Al posto di PORT metti la porta della scheda, come COM3, /dev/ttyUSB0, /dev/ttyACM0 o /dev/cu.usbmodem101.",
    switchOn: "Accendila",
    troubleshooting: "Se qualcosa non va (in inglese)",
  },

  passed: "superata",
  copied: "Copiato.",
  copyByHand: "È selezionato: ora copialo.",
  replaceGame: "Hai una partita in corso. Vuoi sostituirla?",
  displayTooSmall: "La tua partita è troppo grande per quel display. Vuoi sostituirla?",
  badLink: "Link non valido, nulla è cambiato:",
  mustBe: (field, choices) => `${field} deve essere uno tra ${choices.join(", ")}.`,
  strayField: (field, fields) => `contiene “${field}”, ma può contenere solo ${fields.join(", ")}.`,

  summary: (rows, pRows, start, verdict) =>
    `Posizioni: ${rows}, di cui P: ${pRows}. Quella iniziale, ${start}, è ${verdict}: chi comincia ${verdict === "V" ? "può vincere" : "perde, se l’altro non sbaglia"}.`,
  onePile: (matches) => `una sola fila da ${matches}`,
  reasonsOfV: {
    usual: "Una mossa lascia una P, quindi chi deve muovere vince.",
    last: "Chi deve muovere prende l’ultimo fiammifero e vince.",
    stuck: "Non restano mosse: l’altro ha mosso per ultimo e ha perso.",
  },
  reasonsOfP: {
    usual: "Nessuna mossa lascia una P, quindi chi deve muovere perde.",
    last: "Chi deve muovere è costretto a prendere l’ultimo fiammifero e perde.",
    stuck: "Non restano mosse: l’altro ha mosso per ultimo e ha vinto.",
  },
  theEnd: "fine",
  andMore: (count) => `e altre ${count}`,
  playThrough: "Avvia",
  pause: "Pausa",
  ofRows: (rows) => `di ${rows}`,
  tooLongToPrint: (rows, limit) =>
    `La tabella ha ${rows} righe, e se ne stampano al massimo ${limit}.`,
  worksheet: (start) => `Il gioco dei fiammiferi, ${start}`,
  answerKey: (start) => `Soluzioni, ${start}`,
  nameLine: "Nome: ______________________________",
  task: "V significa che chi deve muovere può vincere, P che perde. Decidi le prime righe con la regola qui sopra. Poi scrivi V se qualche mossa lascia una P, altrimenti P, e accanto le posizioni da cui dipende.",

  noPort:
    "Non è stata scelta una porta. Se la scheda non era nell’elenco, prova un altro cavo: alcuni portano solo corrente. Un clone può richiedere il driver CH340.",
  phases: {
    connecting: "Chiamo il bootloader…",
    writing: "Scrittura…",
    verifying: "Verifica…",
  },
  endings: (board, chip, arduino, address) => ({
    done: `Fatto: ${board} è sulla scheda, e ogni byte è stato verificato. Prosegui con il passo successivo.`,
    busy: "La porta non si apre. Chiudi i programmi e le pagine che la usano, come il monitor seriale dell’IDE di Arduino, e premi di nuovo Carica. Su Linux devi essere nel gruppo dialout.",
    noAnswer:
      "Nessun bootloader ha risposto, e nulla è cambiato. Controlla di aver scelto la scheda e la porta giuste, e che a D0 e D1 non sia collegato nulla. Se manca il filo DTR, premi il tasto di reset subito dopo aver scelto la porta.",
    urboot:
      "Questa scheda ha urboot, il bootloader di MiniCore, con cui la pagina non sa comunicare. Non è stato modificato nulla. Scarica l’immagine qui sotto e usa il comando avrdude con «-c urclock» al posto di «-c arduino».",
    wrongChip: `Il chip è un ${chip}, che non è quello di un ${arduino}. Nulla è cambiato. Scegli la scheda che hai.`,
    unplugged:
      "Il collegamento si è interrotto. Ricollega il cavo e premi Carica. Il bootloader e la partita salvata sono intatti.",
    silent:
      "La scheda ha smesso di rispondere. Prova un altro cavo o un’altra presa USB, e premi di nuovo Carica. Il bootloader e la partita salvata sono intatti.",
    garbled:
      "La risposta della scheda era illeggibile. Prova un altro cavo o un’altra presa USB, e premi di nuovo Carica.",
    mismatch: `Il byte a ${address} è stato riletto sbagliato, quindi il gioco non funzionerà come deve. Premi di nuovo Carica. Se l’errore resta nello stesso punto, il chip è consumato.`,
  }),

  flash: (board) => `Carica ${board}`,
  obstacles: {
    frame:
      "Questa pagina è dentro un altro sito, dove non può usare le porte seriali. Per caricare il gioco, aprila in una scheda a parte del browser.",
    plainHttp:
      "Con un indirizzo HTTP una pagina non può usare le porte seriali. Per caricare il gioco aprila con HTTPS, oppure salvala e apri il file.",
    noSerial:
      "Questo browser non può usare le porte seriali, perché non ha Web Serial. Usane uno che lo abbia, su un computer, oppure carica il firmware a mano.",
  },
  boards: {
    "uno-keypad": {
      purpose: "La più facile",
      hardware: "Un Uno e un LCD Keypad Shield, che si innesta sopra",
    },
    "uno-starter": {
      purpose: "Con un kit di base",
      hardware: "Un Uno, un LCD e dei pulsanti, su una breadboard",
    },
    "nano-oled": {
      purpose: "La migliore per imparare",
      hardware: "Un Nano o un Uno, un OLED e dei pulsanti",
    },
    arduboy: { purpose: "Niente da costruire", hardware: "Un Arduboy, così com’è" },
    "pocket-oled": {
      purpose: "Da tasca",
      hardware: "Un Pro Mini, un OLED e le pile; qualche saldatura",
    },
    "nano-lcd": {
      purpose: "Un LCD con pochi fili",
      hardware: "Un Nano o un Uno, un LCD I2C e dei pulsanti",
    },
    "nano-matrix": {
      purpose: "La più luminosa",
      hardware: "Un Nano o un Uno, una matrice LED e dei pulsanti",
    },
    pocket: {
      purpose: "Per chi ama saldare",
      hardware: "Un Pro Mini, 28 LED e le pile; non ha parole",
    },
    "mega-keypad": { purpose: "Se hai un Mega", hardware: "Un Mega 2560 e un LCD Keypad Shield" },
  },

  piles: (piles, pile, count) =>
    `File: ${piles}.${count > 0 ? ` Selezione: ${count} nella fila ${pile}.` : ""}`,
  total: (total, count) => `Totale: ${total}.${count > 0 ? ` Selezione: più ${count}.` : ""}`,
  answers: {
    whoBegins: ["Comincio io", "Comincia la macchina"],
    verdict: ["V: chi muove vince", "P: chi muove perde"],
  },
  enter: "Invio",
  uses: {
    pile: "scegli la fila",
    more: "di più",
    fewer: "di meno",
    choose: "scegli",
    on: "avanti",
    back: "indietro",
    select: "gioca o conferma",
    menu: "menu e aiuto",
  },
  displayLimits: {
    matrix: "Qui una fila ha al massimo 8 fiammiferi.",
    leds: "Al massimo 4 file da 7. Non ci sono parole, quindi le lezioni mostrano solo le posizioni.",
  },
  takeTooLarge: (most) => `In una partita, una mossa toglie al massimo ${most} fiammiferi.`,
  refusals: (piles, matches, lone) => ({
    tooManyPiles: `Una partita ha al massimo ${piles} file.`,
    pileTooLarge: `Se le file sono più di una, ognuna ha al massimo ${matches} fiammiferi.`,
    lonePileTooLarge: `Una fila ha al massimo ${lone} fiammiferi.`,
    noMove: "Con queste file e queste prese non si può fare nessuna mossa.",
    noLimit: `Una fila con più di ${matches} fiammiferi richiede un limite alle prese, per esempio 1-3.`,
  }),

  rules: (takes, exactly, lastWins) =>
    `Una mossa toglie ${exactly === 1 ? "un solo fiammifero" : takes ? `${exactly ? `esattamente ${exactly}` : takes} fiammiferi` : "quanti fiammiferi si vogliono"} da una sola fila. Chi muove per ultimo ${lastWins ? "vince" : "perde"}.`,
  problems: (typed, limit) => ({
    notPiles: `«${typed}» non è un elenco di file. Scrivi dei numeri interi, per esempio 3 5 7.`,
    pileTooLarge: `Una fila ha al massimo ${limit} fiammiferi. Separa le file con uno spazio, come in 3 5 7.`,
    tooManyPiles: `Le file possono essere al massimo ${limit}.`,
    notTakes: `«${typed}» non è un elenco di prese. Scrivi un intervallo come 1-3, o dei numeri come 1,3,4.`,
    takeOutOfRange: `Una mossa toglie da 1 a ${limit} fiammiferi.`,
    notAnEnding: `«${typed}» non è un finale. Deve essere misere oppure normal.`,
    noMatches: "In queste file non c’è nessun fiammifero.",
    tooManyRows: `La tabella avrebbe più di ${limit} righe. Prova con meno file, o più corte.`,
    noMemory: "Questo dispositivo non ha abbastanza memoria per la tabella.",
  }),
  noSuchRow: "Il link indica una riga che questa tabella non ha.",
  showAll: "Mostra tutto",
  hideAll: "Nascondi le risposte",
  gridNote: (largest) =>
    `Una fila è in verticale, l’altra in orizzontale. Una mossa va in su oppure a sinistra.${largest ? ` La griglia si ferma a ${largest}.` : ""}`,
  hasDecimalCommas: true,

  puzzles: {
    title: (sheet) => `Scheda di problemi ${sheet}`,
    task: "Preferisci cominciare tu, o lasciar cominciare l’altro? Se cominci tu, quale mossa fai? Le file si contano da sinistra.",
    blank: "☐ Comincia l’altro      ☐ Io: ne tolgo ____ dalla fila ____",
    first: "Comincia tu.",
    or: "Oppure:",
    take: (count, pile, why) => `Togline ${count} dalla fila ${pile}: restano ${why}.`,
    second: (why) => `Lascia cominciare l’altro: ci sono già ${why}.`,
    reasons: {
      singles: (piles) => `singoli in numero dispari (${piles})`,
      twins: (piles) => `file uguali a due a due (${piles})`,
      groups: (piles) => `gruppi tutti a coppie (${piles})`,
    },
    noSuchSheet: (last) => `Le schede di problemi vanno da 1 a ${last}.`,
  },

  pictures,
};
