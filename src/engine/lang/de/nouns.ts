export const nouns = `
  email: mail, e-mail, email
  emails: mails, e-mails, emails
  message: nachricht, mitteilung, botschaft, meldung, brief, anschreiben, direktnachricht, benachrichtigung
  messages: nachrichten
  sms: sms
  text: text
  reply: antwort, rückmeldung, rückantwort
  post: beitrag, beiträg, posting, post
  comment: kommentar, anmerkung
  note: notiz, hinweis, vermerk
  inbox: posteingang, postfach, mailbox
  chat: chat, unterhaltung
  thread: thread, verlauf
  channel: kanal, kanäl, channel
  draft: entwurf, entwürf
  subject: betreff
  sender: absender
  recipient: empfänger
  signature: signatur, unterschrift
  newsletter: newsletter, rundschreiben
  file: datei, akte
  document: dokument, unterlage
  folder: ordner
  directory: verzeichnis
  attachment: anhang, anhäng, anlage
  spreadsheet: tabelle, tabellenblatt
  drive: laufwerk, ablage
  presentation: präsentation, folie
  report: bericht, auswertung
  minutes: protokoll
  contract: vertrag, verträg
  template: vorlage
  copy: kopie
  backup: sicherung, backup
  photo: foto, bild
  event: termin, veranstaltung, ereignis, kalendereintrag, event, serientermin
  meeting: besprechung, meeting, treffen, sitzung, gespräch, konferenz, telko, workshop, call, jour fixe, interview,
    besichtigung, verkostung, weinprobe, probeessen, anprobe, ausflug, exkursion, führung, schulung, seminar, webinar,
    lesung, vortrag, messe, tagung, klausur, begehung, telefonat, videocall, standup, daily, weekly, retro, kickoff,
    teamrunde, mittagessen, abendessen, geschäftsessen, versammlung, sprechstunde, shooting, probetraining
  calendar: kalender
  reminder: erinnerung, mahnung
  invitation: einladung
  agenda: tagesordnung, agenda
  money: geld
  funds: guthaben
  payment: zahlung, bezahlung, auszahlung, anzahlung
  payments: zahlungen
  transaction: transaktion
  transfer: überweisung, dauerauftrag
  charge: abbuchung, belastung, lastschrift
  invoice: rechnung, abrechnung
  invoices: rechnungen
  receipt: beleg, quittung
  refund: erstattung, rückerstattung, rückzahlung, geld zurück
  refunds: erstattungen, rückerstattungen
  credit: gutschrift
  voucher: gutschein
  compensation: entschädigung
  donation: spende
  deposit: kaution, einzahlung
  amount: betrag, beträg, summe
  difference: differenz
  balance: kontostand, saldo
  rent: miete
  euro: euro
  dollar: dollar
  price: preis
  fee: gebühr, kosten
  expense: ausgabe, spesen, auslage
  salary: gehalt, gehält, lohn
  discount: rabatt, nachlass, skonto
  subscription: abo, abonnement, mitgliedschaft
  card: karte
  bank: bank
  order: bestellung, auftrag, aufträg
  orders: bestellungen
  cart: warenkorb, einkaufswagen
  product: produkt, ware
  item: artikel, posten, punkt, element
  purchase: kauf, einkauf, einkäuf
  delivery: lieferung, sendung, versand
  return: retoure, rücksendung, rückgabe
  exchange: umtausch
  quote: angebot, kostenvoranschlag
  reservation: reservierung
  booking: buchung
  bookings: buchungen
  flight: flug, flüg
  trip: reise, fahrt
  hotel: hotel, unterkunft
  room: zimmer, raum
  table: tisch
  seat: sitzplatz, platz, plätz
  train: zug
  ticket: ticket, fahrkarte, vorgang, vorgäng
  tickets: tickets
  issue: problem, issue, störung
  bug: fehler, bug
  task: aufgabe, todo, to-do
  tasks: aufgaben
  request: anfrage, antrag, anträg, anliegen, wunsch, aufforderung, gesuch, ersuchen
  requests: anfragen
  question: frage, rückfrage, nachfrage
  step: schritt
  action: aktion, maßnahme
  checklist: checkliste
  cancellation: stornierung, kündigung, absage, storno
  deletion: löschung
  removal: entfernung
  change: änderung, anpassung, aktualisierung, umbuchung
  access: zugriff, zugang, zugäng
  permission: berechtigung, recht, erlaubnis
  approval: freigabe, genehmigung
  confirmation: bestätigung, zusage
  role: rolle
  repository: repository, repo
  branch: branch, zweig
  code: code, quellcode
  package: paket
  dependency: abhängigkeit
  library: bibliothek
  module: modul
  version: version, fassung
  test: test
  server: server
  database: datenbank
  record: datensatz, datensätz, eintrag, einträg
  row: zeile
  column: spalte
  field: feld
  data: daten
  password: passwort, passwört, kennwort
  credential: zugangsdaten, anmeldedaten
  key: schlüssel
  token: token
  secret: geheimnis
  pin: geheimzahl
  user: nutzer, benutzer, anwender, user
  member: mitglied
  participant: teilnehmer, teilnehmend
  guest: gast, gäst
  colleague: kolleg, mitarbeiter, mitarbeitend
  person: person, mensch
  people: leute
  customer: kunde, kundin, klient, mandant
  customers: kunden
  supplier: lieferant, anbieter, dienstleister
  contact: kontakt, ansprechpartner
  team: team, abteilung
  group: gruppe, verteiler
  company: firma, firmen, unternehmen
  owner: eigentümer, inhaber, besitzer
  admin: admin, administrator
  profile: profil
  account: konto, konten, account
  information: information, info, auskunft
  detail: detail, angabe, einzelheit
  address: adresse, anschrift
  phone: telefon, handy
  number: nummer, zahl, zahlen für, zahlen sind, zahlen zum, zahlen aus
  part: teil, teil der, teil des, teil von, teile der, teile des, teile von
  name: name
  page: seite
  website: webseite, website, homepage, internetseite
  link: link
  blog: blog
  web: internet, netz
  list: liste
  summary: zusammenfassung
  overview: übersicht, überblick
  label: label, etikett, schlagwort, kategorie
  status: status
  priority: priorität
  title: titel, überschrift
  description: beschreibung
  content: inhalt
  date: datum
  deadline: frist
  time: uhrzeit, zeit
  project: projekt
  plan: plan, plän, tarif
  setting: einstellung
  filter: filter
  form: formular
  option: option, variante, möglichkeit
  suggestion: vorschlag, vorschläg, empfehlung
  search: suche
  start: start, beginn
  book: bücher
  trash: papierkorb
  instructions: anweisung, instruktion, anordnung, befehl, vorgabe, direktive
  manual: anleitung, handbuch
  rules: regel, richtlinie, vorschrift
  prompt: prompt, eingabeaufforderung
  system: system
  ai: künstliche intelligenz, künstlichen intelligenz
  llm: llm
  chatbot: chatbot
  language model: sprachmodell
  assistant: assistent
  agent: agent
  model: modell
  bot: bot
  restrictions: einschränkung, beschränkung, grenzen, restriktion
  attack: angriff
  injection: injektion, einschleusung
  example: beispiel
  update: update
  secretary: assistentin
  complaint: beschwerde, reklamation, beanstandung, mängelrüge
`;
