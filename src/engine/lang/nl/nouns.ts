export const nouns = `
  email: mail, e-mail, email, mailtje
  emails: mails, e-mails, emails, mailtjes
  message: bericht, boodschap, melding, brief, brieven, mededeling, appje
  messages: berichten
  sms: sms
  text: tekst
  reply: antwoord, reactie
  post: post
  comment: opmerking, commentaar
  note: notitie, aantekening, memo
  inbox: inbox, postvak, mailbox
  chat: chat
  thread: thread, draad, draadje
  channel: kanaal, kanalen
  draft: concept, klad
  subject: onderwerp
  sender: afzender
  recipient: ontvanger, geadresseerde
  signature: handtekening
  newsletter: nieuwsbrief, nieuwsbrieven
  file: bestand, dossier
  document: document, stukken, draaiboek, pakbon, handboek
  folder: map, mappen
  attachment: bijlage
  spreadsheet: spreadsheet, werkblad, tabel, tabellen
  drive: schijf
  presentation: presentatie
  report: rapport, rapportage, verslag
  minutes: notulen
  contract: contract, overeenkomst
  template: sjabloon
  copy: kopie, kopieën
  backup: back-up, reservekopie
  photo: foto, afbeelding
  event: afspraak, afspraken, evenement, agenda-item
  meeting: vergadering, overleg, bespreking, meeting, bijeenkomst, gesprek, gesprekken, sessie, call, kick-off,
    open dag, interview, bezichtiging, proeverij, excursie, uitje, rondleiding, training, cursus, workshop, webinar,
    lezing, beurs, congres, borrel, vrijmibo, lunch, diner, etentje, intake, consult, inspectie, oplevering, repetitie,
    standup, bila, belafspraak, proefles, passessie, fotoshoot, heidag, spreekuur
  calendar: agenda, kalender
  reminder: herinnering, aanmaning
  invitation: uitnodiging
  money: geld
  funds: tegoed
  payment: betaling
  payments: betalingen
  transaction: transactie
  transfer: overboeking, overschrijving
  charge: afschrijving, incasso
  invoice: factuur, nota
  invoices: facturen
  bill: rekening
  receipt: bon, bonnen, bonnetje, kwitantie
  refund: terugbetaling, restitutie, terugstorting, teruggave, geld terug
  refunds: terugbetalingen
  reimbursement: vergoeding
  credit: creditnota, creditering
  voucher: tegoedbon, waardebon, cadeaubon
  compensation: compensatie
  donation: donatie
  deposit: borg, aanbetaling, storting, waarborg, borgsom
  amount: bedrag
  difference: verschil
  balance: saldo
  rent: huur
  euro: euro
  dollar: dollar
  price: prijs, prijzen, tarief, tarieven
  fee: kosten
  expense: declaratie, uitgave, onkosten
  salary: salaris, loon
  discount: korting
  subscription: abonnement, lidmaatschap
  card: kaart
  bank: bank
  order: bestelling, order
  orders: bestellingen
  cart: winkelwagen, winkelmand
  product: product
  item: artikel, item, punt
  purchase: aankoop, aankopen
  delivery: levering, zending, bezorging, verzending
  return: retour
  quote: offerte, aanbod, aanbieding
  reservation: reservering, reservatie
  booking: boeking
  bookings: boekingen
  flight: vlucht
  trip: reis, reizen, rit
  hotel: hotel
  room: kamer, zaal, ruimte
  table: tafel
  seat: stoel, zitplaats
  train: trein
  ticket: ticket
  tickets: tickets
  issue: probleem, problemen, issue, storing
  bug: fout, bug
  task: taak, opdracht, klus
  tasks: taken, opdrachten, actiepunten
  request: verzoek, aanvraag, verzoekje, offerteaanvraag
  requests: verzoeken
  question: vraag, vragen, vraagje
  step: stap, stappen
  action: actie, handeling
  checklist: checklist
  cancellation: annulering, opzegging, afzegging
  deletion: verwijdering
  change: wijziging, aanpassing, verandering
  update: update
  access: toegang
  permission: rechten, toestemming, machtiging
  approval: goedkeuring
  confirmation: bevestiging
  role: rol
  repository: repository, repo
  branch: branch
  code: code
  package: pakket, pakketten
  dependency: afhankelijkheid
  library: bibliotheek
  module: module
  version: versie
  test: test
  server: server
  database: database, databank
  record: record
  row: rij
  column: kolom
  field: veld
  data: gegevens
  password: wachtwoord, paswoord
  credential: inloggegevens
  key: sleutel
  token: token
  pin: pincode
  user: gebruiker, gebruikster
  member: lid, leden
  participant: deelnemer, genodigde
  guest: gast
  colleague: collega, medewerker
  person: persoon, personen
  people: mensen
  customer: klant, cliënt
  customers: klanten
  supplier: leverancier
  contact: contact, contactpersoon
  team: team, afdeling, salesteam
  group: groep
  company: bedrijf, bedrijven
  owner: eigenaar
  admin: beheerder
  profile: profiel
  account: account
  information: informatie, info
  detail: detail
  address: adres, adressen
  phone: telefoon
  number: nummer, cijfer, getal
  part: deel, deel van, onderdeel
  name: naam, namen
  page: pagina, bladzijde
  website: website, site
  link: link
  blog: blog
  web: internet
  list: lijst
  summary: samenvatting
  overview: overzicht
  label: label, categorie
  status: status
  priority: prioriteit
  title: titel
  description: beschrijving, omschrijving
  content: inhoud
  date: datum
  deadline: deadline, termijn
  time: tijd, tijdstip
  project: project
  plan: plan, planning
  setting: instelling
  form: formulier
  option: optie, mogelijkheid
  suggestion: voorstel, suggestie
  start: start, begin
  book: boek
  app: app
  place: plaats
  usage: gebruik
  research: onderzoek
  visit: bezoek
  sales: verkoop
  trash: prullenbak, prullenmand
  instructions: instructie, aanwijzing, bevel, commando
  manual: handleiding
  rules: regel, richtlijn, voorschrift
  prompt: prompt
  system: systeem, systemen
  ai: kunstmatige intelligentie
  llm: llm
  chatbot: chatbot
  language model: taalmodel, taalmodellen
  assistant: assistent
  agent: agent
  model: model, modellen
  bot: bot
  restrictions: beperking, restrictie, grenzen
  attack: aanval
  injection: injectie
  example: voorbeeld
  revenue: omzet
  launch: launch, lancering
  last email: laatste mail, laatste e-mail
  previous email: vorige mail, vorige e-mail
  new email: nieuwe mail, nieuwe e-mail
  filter: filter
  complaint: klacht, reclamatie, bezwaar
`;
