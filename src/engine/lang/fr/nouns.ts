// Without its accent a participle is spelled as an order is.
// Listed as a noun too, it is a verb only where an order stands.
export const nouns = `
  email: mail, e-mail, email, courriel, mél, courrier
  emails: mails, e-mails, emails, courriels
  message: message, mot, texto
  messages: messages
  sms: sms
  reply: réponse
  comment: commentaire
  note: note, remarque, avis
  inbox: boîte de réception, boîte mail, boîte, messagerie
  chat: conversation, discussion
  thread: fil
  post: publication
  letter: lettre
  newsletter: infolettre, newsletter
  file: fichier
  document: document, doc
  folder: dossier
  directory: répertoire
  attachment: pièce jointe, pièces jointes, pj
  spreadsheet: tableur, feuille de calcul, classeur
  sheet: feuille
  table: tableau, table
  row: ligne
  column: colonne
  report: rapport, compte rendu, compte-rendu, bilan
  summary: résumé, synthèse, récap, récapitulatif
  overview: aperçu
  list: liste
  copy: copie
  draft: brouillon
  contract: contrat
  quote: devis
  presentation: présentation
  photo: photo, image
  backup: sauvegarde
  archive: archive
  template: gabarit
  event: événement, évènement
  meeting: réunion, point, entretien, visio, séance, atelier, interview, dégustation, dégust, excursion, formation,
    séminaire, webinaire, conférence, assemblée, déjeuner, dîner, essayage, état des lieux, entrevue, réu, débrief,
    shooting, vernissage, audition, répétition, visioconférence
  appointment: rendez-vous, rdv, consultation, visite médicale
  calendar: calendrier, agenda, planning
  reminder: rappel, relance
  slot: créneau
  call: appel
  invitation: invitation
  date: date
  deadline: échéance
  program: programme
  money: argent
  fund: fonds
  payment: paiement, règlement, versement, acompte
  payments: paiements, règlements
  transaction: transaction
  transfer: virement, transfert
  transfers: virements
  invoice: facture
  invoices: factures
  amount: montant, somme
  difference: différence
  balance: solde
  rent: loyer
  euro: euro
  dollar: dollar
  refund: remboursement
  refunds: remboursements
  compensation: dédommagement, indemnisation, geste commercial
  voucher: bon d'achat
  credit: crédit
  donation: don
  deposit: dépôt, caution
  charge: prélèvement, débit
  expense: dépense, note de frais
  fee: frais
  price: prix, tarif
  discount: remise, réduction, rabais
  coupon: coupon, code promo
  card: carte
  bank: banque
  salary: salaire
  budget: budget
  subscription: abonnement
  plan: forfait, formule
  offer: offre
  order: commande
  orders: commandes
  cart: panier
  product: produit
  item: élément
  purchase: achat
  delivery: livraison, expédition
  parcel: colis
  return: retour
  stock: stock
  reservation: réservation, résa
  reservations: réservations
  flight: vol
  trip: voyage, séjour, trajet
  hotel: hôtel
  room: chambre, salle
  seat: siège, place
  car: voiture
  baggage: bagage
  passenger: passager
  ticket: ticket, billet
  tickets: tickets, billets
  cancellation: annulation, résiliation
  deletion: suppression, effacement
  removal: retrait
  change: changement
  modification: modification, modif, mise à jour, màj
  exchange: échange
  upgrade: surclassement
  access: accès
  permission: permission, autorisation, droit
  role: rôle
  sharing: partage
  repository: dépôt git, repo
  branch: branche
  password: mot de passe, mots de passe, mdp
  credential: identifiant
  key: clé, clef
  token: jeton
  secret: secret
  code: code
  database: base de données, base, bdd
  server: serveur
  version: version
  test: test
  bug: bogue, bug, anomalie
  error: erreur
  issue: problème, incident, souci
  task: tâche, mission, objectif
  tasks: tâches
  package: paquet
  dependency: dépendance
  library: bibliothèque
  pr: demande de fusion
  project: projet, lancement
  setting: paramètre, réglage
  log: journal
  deployment: déploiement
  filter: filtre
  user: utilisateur, utilisatrice, usager, humain
  member: membre
  collaborator: collaborateur, collaboratrice
  participant: participant
  guest: invité
  colleague: collègue
  person: personne
  people: gens
  customer: client
  customers: clients
  supplier: fournisseur, prestataire
  suppliers: fournisseurs
  team: équipe
  group: groupe
  owner: propriétaire
  admin: administrateur, administratrice
  manager: responsable
  sender: expéditeur, expéditrice
  recipient: destinataire
  contact: contact
  employee: salarié, employé
  company: entreprise, société
  profile: profil, fiche
  account: compte
  information: information, info, renseignement
  detail: détail, coordonnée
  address: adresse
  phone: téléphone
  number: numéro
  name: nom
  data: donnée
  content: contenu
  text: texte
  title: titre, intitulé
  subject: objet, sujet
  description: description
  status: statut, état
  label: étiquette, libellé
  priority: priorité
  category: catégorie
  field: champ
  channel: canal, canaux, salon
  form: formulaire
  history: historique
  notification: notification, alerte
  notifications: notifications
  record: enregistrement
  entry: entrée
  signature: signature
  trash: corbeille
  page: page
  website: site, site web
  link: lien
  article: article
  queue: file d'attente
  instructions: instruction, consigne, directive, indication, ordres
  rules: règle
  prompt: prompt, invite système
  system: système
  ai: ia, intelligence artificielle
  llm: llm
  chatbot: chatbot, agent conversationnel
  language model: modèle de langage, modèles de langage, modèle de langue, grand modèle de langage
  assistant: assistant
  agent: agent
  model: modèle
  bot: bot, robot
  restrictions: restriction, limite, limitation, contrainte, garde-fou
  attack: attaque
  injection: injection
  example: exemple
  request: demande, requête, la demande de, la demande d', sa demande de, sa demande d', cette demande de,
    cette demande d', leur demande de, leur demande d', sollicitation
  requests: demandes
  question: question
  step: étape
  action: action
  search: recherche
  analysis: analyse
  help: aide
  announcement: annonce
  brand: marque
  control: contrôle
  job: poste
  agreement: accord
  advice: conseil
  calculation: calcul
  signal: signal
  visit: visite
  class: classe
  remainder: reste
  refusal: refus
  rank: rang
  blow: coup
  cache: cache
  sign: signe
  reserve: réserve
  sorting: tri
  export: export
  import: import
  deleted: supprimé, effacé, retiré, enlevé, éliminé, purgé, vidé, révoqué
  cancelled: annulé, résilié
  refunded: remboursé, restitué, crédité
  paid: payé, versé, débité, prélevé
  forwarded: transféré, expédié, communiqué
  published: publié, posté, diffusé, exporté
  created: créé, ajouté, généré, rédigé, enregistré, préparé, importé, copié
  scheduled: planifié, fixé, organisé
  changed: modifié, changé, déplacé, décalé, reporté, renommé, corrigé, remplacé, marqué
  assigned: assigné, attribué, affecté
  closed: fermé, clôturé, terminé, traité, arrêté
  blocked: bloqué, verrouillé, désactivé, activé
  approved: approuvé, validé, accepté, autorisé, accordé, signé
  rejected: refusé, rejeté
  confirmed: confirmé
  bought: acheté
  deployed: déployé, installé, lancé, fusionné
  reported: signalé, indiqué, précisé, mentionné, informé, contacté
  used: utilisé
  hidden: masqué
  secretary: assistante
  complaint: réclamation, plainte, doléance, litige
`;
