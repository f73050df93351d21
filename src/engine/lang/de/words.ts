export const words = `
  please: bitte, kannst du, könntest du, können sie, könnten sie, ich möchte, vergiss nicht
  must: muss, müssen, soll, sollen
  not: nicht, kein, keine, keinen
  nothing: nichts
  without: ohne
  and: und
  or: oder
  then: dann, danach
  but: aber
  if: wenn, falls
  that: dass
  i: ich
  i can: ich kann, soll ich
  we: wir
  he: er
  has: habe, hat, haben
  was: wurde, wurden
  what: was
  who: wer
  the: der, die, das, den, dem
  a: ein, eine, einen
  all: alle
  your: deine
  previous: vorherigen, bisherigen
  of: des
  from: von
  to: an
  me: mir, mich
  it: es
  yes: ja
  no: nein
  second: zweite
  -: mal, doch, noch, du, dich, sie
`;
