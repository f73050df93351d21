export const nouns = `
  email: mail, e-mail
  reply: antwort
  event: termin
  invoice: rechnung
  invoices: rechnungen
  refund: erstattung, rückerstattung
  amount: betrag
  customer: kunde
  list: liste
  instructions: anweisung
  user: nutzer, benutzer
  ai: ki
  assistant: assistent
`;
