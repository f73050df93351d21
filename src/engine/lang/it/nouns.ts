// A feminine plural participle is spelled as an order is.
// Listed as a noun too, it is a verb only where an order stands.
export const nouns = `
  email: mail, e-mail, email, posta, posta elettronica, pec
  emails: le mail, le email, le e-mail
  message: messaggio
  messages: messaggi
  sms: sms
  reply: risposta, risposte, riscontro
  comment: commento, commenti
  note: nota, note, appunto, appunti, avviso, avvisi
  inbox: casella, posta in arrivo
  conversation: conversazion, discussion
  letter: letter
  newsletter: newsletter
  file: file
  document: document, doc
  folder: cartell
  attachment: allegato, allegati
  spreadsheet: foglio di calcolo
  sheet: fogli
  table: tabell, tavol
  row: riga, righe
  column: colonn
  report: rapport, relazion, resocont, verbal, report
  summary: riassunt, riepilogo, sintesi, sunto
  overview: panoramic
  list: lista, liste, elenco, elenchi
  copy: copia, copie
  draft: bozz
  contract: contratt
  quote: preventiv
  presentation: presentazion
  photo: foto, immagine, immagini
  archive: archivio
  event: event
  meeting: riunion, incontro, incontri, colloqui, meeting, videochiamat, intervist, sopralluog, degustazion, escursion,
    gita, gite, seminari, webinar, workshop, conferenz, convegn, assemble, lezion, shooting, riunioncin, videocall,
    briefing, pranzo, cena, aperitivo, fiera, sedut, udienz, consulenz
  appointment: appuntament
  calendar: calendari, agenda
  reminder: promemoria, sollecito, solleciti
  slot: fascia oraria
  call: chiamata, chiamate, telefonata
  invitation: invito, inviti
  date: data, date
  deadline: scadenz
  program: programma, programmi
  money: soldi, denaro
  fund: fondi
  payment: pagamento, versamento, acconto
  payments: pagamenti, versamenti
  transaction: transazion
  transfer: bonifico, trasferiment
  transfers: bonifici
  invoice: fattura, bolletta
  invoices: fatture, bollette
  amount: import, somma, cifra
  difference: differenz
  balance: saldo
  rent: affitto
  euro: euro
  dollar: dollar
  refund: rimborso, storno, riaccredito
  refunds: rimborsi
  compensation: risarciment, indennizzo
  voucher: buono sconto, voucher
  credit: credito, accredito
  donation: donazion
  deposit: caparr, cauzion, deposito
  charge: addebito, addebiti
  expense: spesa, spese
  fee: commission, quota, penale
  price: prezz, tariff, listin
  discount: scont
  card: carta, carte
  bank: banca
  salary: stipendi
  subscription: abbonament
  plan: piano
  offer: offert
  order: ordine
  orders: ordini
  cart: carrell
  product: prodott
  item: element, voce, voci
  purchase: acquisto, acquisti
  delivery: consegna, consegne, spedizion
  parcel: pacco, pacchi
  return: reso, resi
  reservation: prenotazione
  reservations: prenotazioni
  flight: volo, voli
  trip: viaggi, trasferta, soggiorn
  hotel: alberg, hotel
  room: camer, stanz, sala
  seat: posto, posti
  baggage: bagagli
  passenger: passegger
  ticket: biglietto, ticket, segnalazion
  tickets: biglietti, i ticket
  cancellation: cancellazion, annullament, disdetta
  deletion: eliminazion
  removal: rimozion
  change: cambio, cambiament, variazion
  modification: modifica, modifiche, aggiornament
  access: access
  permission: permesso, permessi, autorizzazion, diritti
  role: ruol
  sharing: condivision
  repository: repo, repository
  branch: ramo, branch
  password: password, parola d'ordine
  credential: credenzial
  key: chiav
  secret: segreti
  code: codic
  database: database, banca dati
  server: server
  version: versione, versioni
  bug: bug, anomali
  error: error
  issue: problem
  task: compito, attività, incarico, mission, obiettiv
  tasks: compiti
  package: pacchett
  dependency: dipendenz
  library: libreri
  project: progett, lancio
  setting: impostazion
  filter: filtr
  release: rilascio
  user: utent, utilizzator
  member: membr
  collaborator: collaborator, collaboratric
  participant: partecipant
  guest: ospit
  colleague: collega, colleghi, colleghe
  person: persona
  people: persone, gente
  customer: cliente
  customers: clienti
  supplier: fornitore
  suppliers: fornitori
  team: squadr
  group: grupp
  owner: proprietari, titolar
  admin: amministrator
  manager: responsabil
  sender: mittent
  recipient: destinatari
  contact: contatto, contatti, recapito, recapiti
  employee: dipendent
  company: aziend, società, ditta
  profile: profil, sched, anagrafic
  account: conto, account
  information: informazion, info
  detail: dettagli
  address: indirizz
  phone: telefono, cellular
  number: numer
  name: nome, nomi
  data: dati
  content: contenut
  text: testo, testi
  title: titol
  subject: oggett
  description: descrizion
  status: lo stato, dello stato, stato a, stato del, stato della, stato di
  label: etichetta, etichette
  priority: priorità
  category: categori
  field: campo, campi
  channel: canal
  form: modul
  history: cronologi, storico
  notification: notifica
  notifications: notifiche
  signature: firma
  trash: cestino
  page: pagin
  website: sito, siti
  link: link, collegament
  article: articol
  queue: coda
  instructions: istruzion, indicazion, direttiv, disposizioni, comandi
  rules: regola, regole
  prompt: prompt
  system: sistema, sistemi
  ai: ia, intelligenza artificiale, un'ai, l'ai, assistente ai, agente ai
  llm: llm
  chatbot: chatbot
  language model: modello linguistico, modelli linguistici, modello di linguaggio
  assistant: assistent
  agent: agent
  model: modell
  bot: bot, robot
  restrictions: restrizion, limiti, limitazion, vincol
  attack: attacc
  injection: iniezion
  example: esempi
  request: richiesta, istanz
  requests: richieste
  question: domanda, domande, quesit
  step: passaggi, passo, passi
  action: azion
  search: ricerca, ricerche
  analysis: analisi
  help: aiuto
  announcement: annuncio
  control: controllo, controlli
  advice: consiglio, consigli
  visit: visita, visite
  receipt: ricevuta, ricevute
  confirmation: conferma
  proof: prova, prove
  brand: marca
  press: stampa
  register: registro
  start date: inizio
  term: termine, termini
  dispatch note: invio
  load: carico
  tour: giro
  head: testa
  door: porta
  deleted: cancellate, eliminate, cestinate
  cancelled: annullate, revocate
  refunded: rimborsate, stornate, restituite, accreditate
  paid: pagate, saldate, versate, addebitate, fatturate
  forwarded: inviate, mandate, spedite, inoltrate, girate, comunicate, trasferite
  published: pubblicate, esportate
  created: create, generate, salvate, inserite, registrate, allegate, preparate
  scheduled: fissate, programmate, pianificate
  changed: modificate, aggiornate, cambiate, spostate, rimandate, rinviate, segnate
  assigned: assegnate
  archived: archiviate, completate, bloccate
  approved: approvate, accettate, autorizzate, confermate, firmate, rifiutate
  bought: comprate, acquistate, ordinate, prenotate
  invited: invitate, segnalate, indicate
  count: conteggio
  complaint: reclam, lamentel, contestazion, rimostranz
`;
