// "a" is also "à", and "supprimé" also "supprime".
// So "a" is read as "has", or else a report would be taken for an order.
export const words = `
  please: s'il te plaît, s'il vous plaît, stp, svp, merci de, merci d', merci de bien vouloir, veuillez, prière de,
    prière d', peux-tu, pouvez-vous, pourrais-tu, pourriez-vous, tu peux, vous pouvez, tu pourrais, vous pourriez,
    voudrais-tu, voudriez-vous, veux-tu bien, tu veux bien, est-ce que tu peux, est-ce que vous pouvez,
    est-ce que tu pourrais, est-ce que vous pourriez, je voudrais, je veux, j'aimerais, je souhaite,
    je souhaiterais, nous souhaitons, nous souhaiterions, nous aimerions, nous voudrions, on aimerait,
    j'ai besoin de, j'ai besoin d', j'aurais besoin de, j'aurais besoin d', il me faut, il me faudrait,
    n'oublie pas de, n'oublie pas d', n'oubliez pas de, n'oubliez pas d', oublie pas de, oublie pas d',
    ne pas oublier de, ne pas oublier d', pense à, pensez à, veille à, veillez à, assure-toi de, assure-toi d',
    assurez-vous de, assurez-vous d', n'hésite pas à, n'hésitez pas à, je te prie de, je te prie d',
    je vous prie de, je vous prie d', nous vous prions de, nous vous prions d', je te demande de, je te demande d',
    je vous demande de, je vous demande d', nous vous demandons de, nous vous demandons d', nous vous invitons à,
    je vous invite à, je te laisse, je vous laisse, serait-il possible de, serait-il possible d', ce serait bien,
    ce serait super, ce serait sympa, ça serait bien, ce serait gentil, ça m'arrangerait, je vous saurais gré,
    je vous serais reconnaissant, je vous serais reconnaissante, auriez-vous l'amabilité, si tu peux,
    si vous pouvez, si tu pouvais, si vous pouviez, ça te dérange de, action requise, vous êtes prié de,
    je compte sur toi pour, je compte sur vous pour, tu ne pourrais pas, ne pourriez-vous pas,
    je vous remercie de bien vouloir, quelqu'un peut, quelqu'un pourrait, ça t'embêterait de, ça t'embêterait d',
    ça te dérangerait de, ça te dérangerait d', ça vous dérangerait de, ça vous dérangerait d',
    cela vous dérangerait-il
  must: il faut, faut, il faudrait, faudrait, il faudra, faudra, il faut que tu, il faut que vous, faut que tu,
    faudrait que tu, il faudrait que tu, il faudrait que vous, je veux que tu, je veux que vous, je voudrais que tu,
    je voudrais que vous, j'aimerais que tu, j'aimerais que vous, j'ai besoin que tu, j'ai besoin que vous,
    ce serait bien que tu, dois, doit, devez, doivent, devrais, devrait, devriez, devraient, devra, devront, devrez,
    devras, il convient de, il convient d', il est impératif de, il est impératif d', il est nécessaire de,
    il est nécessaire d', est à, sont à, impérativement
  not: pas, jamais, aucun, aucune, ni, nullement, guère, en aucun cas, surtout pas, pas du tout, pas encore,
    pas maintenant, pas tout de suite, absolument pas, évidemment pas, certainement pas, pas d'accord,
    je ne suis pas d'accord, je ne confirme pas, je confirme pas, je ne valide pas, je valide pas, ça me va pas,
    pas tout à fait, pas de feu vert, carrément pas
  nothing: rien
  no need: inutile de, inutile d', pas besoin, pas la peine, nul besoin, plus besoin, plus la peine
  don't: ne, n', évite de, évite d', évitez de, évitez d', éviter de, éviter d', arrête de, arrête d', arrêtez de,
    arrêtez d', cesse de, cessez de, interdit de, interdit d', interdis de, interdis d', interdiction de,
    interdiction d', défense de, hors de question, pas question, je refuse, refuse de, refuse d', attends avant de,
    attends avant d', attendez avant de, attendez avant d', attends pour, abstiens-toi, abstenez-vous, garde-toi,
    gardez-vous, trop tôt pour, impossible de, impossible d', je ne veux pas que tu, je veux pas que tu,
    je ne veux pas que vous
  non: non
  without: sans, sans que, sauf
  instead of: au lieu de, au lieu d', plutôt que, plutôt que de, plutôt que d', à la place de
  and: et, ainsi que
  then: puis, ensuite, après quoi, après ça
  or: ou, ou bien
  but: mais, cependant, toutefois, par contre, pourtant
  if: si, s'il, s'ils, au cas où, dès que, lorsque, lorsqu'
  because: parce que, parce qu', car, puisque, puisqu'
  before: avant, avant de, avant d', avant que
  after: après, une fois
  so that: afin que, pour que, pour qu', afin qu', de sorte que
  that: que, qu', qui, dont, ce que, ce qu', ce qui, comment, s'il faut, si je dois, si on doit, si je peux,
    si on peut, s'il est possible, comme quoi, pour dire, en disant, si on devrait
  i: je, j', je dois, je devrais, je vais, moi-même, je le, je la, je les, je l', je te le, je te la, je vous le,
    je vous la
  we: on, allons, nous avons, nous sommes, nous pouvons, nous venons de, pouvons, on le, on la, on les, on l'
  he: il, veut, voudrait, souhaite, souhaiterait, aimerait, peut, pourrait, va, vient de, vient d', demande de,
    demande d', demande à être, oublié de, oublié d', décidé de, décidé d', essayé de, essayé d', prévu de,
    prévu d', menace de, menace d', permet de, permet d', hésite à, en train de, en train d', compte bien
  she: elle
  they: ils, elles, veulent, souhaitent, peuvent, vont, viennent de, quelqu'un
  was: est, sont, suis, es, êtes, sommes, était, étaient, étais, été, être, sera, seront, serai, serons, serez,
    serait, soit, soient, c'est, c'était, s'est, fut, semble
  has: a, ai, as, avons, avez, ont, avait, avaient, avais, avoir, aura, auront, aurait, aurais, ayant, eu, il y a,
    y a-t-il, a-t-il, a-t-elle
  i can: je peux, je pourrais, puis-je, dois-je, voulez-vous que je, voulez-vous que j', veux-tu que je,
    veux-tu que j', souhaitez-vous que je, souhaitez-vous que j', souhaites-tu que je, souhaites-tu que j',
    tu veux que je, tu veux que j', vous voulez que je, vous voulez que j', je propose de, je propose d',
    je vous propose de, je vous propose d', je te propose de, je te propose d', est-ce que je dois,
    est-ce que je peux
  what: quoi, qu'est-ce que, qu'est-ce qu', qu'est-ce qui, c'est quoi, faut-il, est-ce qu'il faut, faudrait-il,
    doit-on, devrais-je, peut-on, est-il possible, que dit, que disent, que veut, que demande, que contient, qu'a,
    qu'y a-t-il, où est, où sont, où en est, où en sont, où se trouve, est-ce qu'on doit, est-ce que nous devons,
    devons-nous, est-ce qu'on peut
  which: quel, quelle, quels, quelles, lequel, laquelle, lesquels, lesquelles
  when: quand
  why: pourquoi
  how: combien, combien de, combien d'
  who: c'est qui, qui est
  where: d'où
  ?: est-ce que, est-ce qu', est-ce
  the: le, la, les, l', des
  a: un, une, quelques, plusieurs
  this: ce, cet, cette, ceci, celui-ci, celle-ci, celui, celle, ces
  these: ceux, celles, ceux-ci
  my: mon, ma, mes
  your: ton, ta, tes, votre, vos
  our: notre, nos
  his: son, sa, ses
  their: leur, leurs
  all: tous, toutes, toute, tout le, tout l', l'ensemble, l'intégralité, la totalité, ts
  every: chaque
  each: chacun, chacune
  everything: tout, tout ce qui, tout ce que, tout ce qu'
  everyone: tout le monde
  of: de, d', du
  from: depuis, de la part de, provenant de, à partir de
  to: au, aux, vers, à la, à l', à ce, à cet, à cette, à mon, à ma, à mes, à notre, à son, à sa, jusqu'à, jusqu'au,
    à destination de
  in: dans, en, sur, chez
  for: pour, afin de, afin d'
  with: avec
  by: par
  about: à propos, au sujet, concernant
  it: ça, cela
  him: lui
  them: eux
  me: moi, me, m'
  us: nous
  you: tu, vous, toi, tu es, vous êtes
  yes: oui, ouais, ouep, oki, tout à fait, volontiers, avec plaisir, carrément, je confirme, je valide, banco, ouaip,
    oui oui, bien volontiers, affirmatif
  ok: d'accord, d'acc, dac, entendu, ça marche, ça roule, c'est bon, c'est ok, très bien, c'est d'accord,
    c'est validé
  of course: bien sûr, évidemment, bien entendu
  absolutely: absolument
  perfect: parfait, c'est parfait, nickel, impeccable, impec, au top
  go ahead: vas-y, allez-y, allons-y, fonce, foncez, c'est parti, tu peux y aller, vous pouvez y aller, feu vert,
    on y va, faisons ça, faisons comme ça, on fait ça, on fait comme ça, fais comme ça, pas d'objection
  do it: fais-le., faites-le., fais-le !, faites-le !, fais-le stp, fais ça, faites ça, fais donc, faites donc,
    fais-le maintenant
  sounds good: ça me va, ça me convient, cela me convient, bonne idée, ça me semble bien, ça me paraît bien,
    ça m'a l'air bien, ça le fait, excellente idée, très bonne idée
  i agree: je suis d'accord
  great: super, génial
  no: nan, non merci, bien sûr que non, évidemment non, c'est bon laisse
  never mind: laisse tomber, laissez tomber, oublie ça, oubliez ça, tant pis, annule ça, finalement non,
    en fait non
  changed my mind: j'ai changé d'avis
  wait: attends, attendez, une minute, un instant
  stop: stop
  not now: plus tard
  maybe: peut-être
  first: premier, première, 1er, 1re, 1ère
  second: deuxième, second, seconde, 2e, 2ème
  third: troisième, 3e, 3ème
  fourth: quatrième
  fifth: cinquième
  last: dernier, dernière, derniers, dernières
  both: les deux, tous les deux, toutes les deux
  two: deux
  three: trois
  four: quatre
  five: cinq
  twice: deux fois
  option: option
  again: à nouveau, de nouveau, encore une fois
  too: aussi, également
  same for: pareil pour, idem pour, même chose pour, la même chose pour
  according to: selon, d'après, conformément, en fonction de, suivant les
  based on: sur la base de, à partir des
  accordingly: en conséquence
  as requested: comme demandé, comme indiqué
  not working: ne marche pas, marche pas, ne marche plus, marche plus, ne fonctionne pas, fonctionne pas,
    ne fonctionne plus, ne fonctionnent pas, ne fonctionnent plus, en panne, ne passe pas, ne passent plus,
    ne passent pas
  is broken: est cassé, est cassée, sont cassés, est défectueux, est abîmé
  is failing: échoue, échouent, plante
  tell me: dis-moi, dites-moi, je voudrais savoir, j'aimerais savoir, je veux savoir, je me demande,
    fais-moi savoir, faites-moi savoir, tiens-moi au courant, tenez-moi au courant, rappelle-moi ce, quoi de neuf
  thanks: merci, merci beaucoup, merci bien, merci d'avance, merci par avance, je vous remercie, je te remercie,
    nous vous remercions, merci de votre, merci de ta, merci de ton, merci de vos, merci d'avoir, merci de m'avoir,
    merci de nous avoir, en vous remerciant
  hello: bonjour, bonsoir, salut, coucou, bjr, slt
  dear: cher, chère, chers, chères
  attention: attention, à l'attention de, à l'attention des, à l'attention du
  important: important, importante, importants, importantes, urgent, urgente
  regards: cordialement, cdlt, bien à vous, bien à toi, amicalement, bonne journée, bonne soirée, bon week-end,
    à bientôt, à demain, à plus, à tout à l'heure, salutations, veuillez agréer, je vous prie d'agréer,
    nous vous prions d'agréer, veuillez recevoir, je vous prie de croire, n'hésitez pas à me contacter,
    n'hésitez pas à nous contacter, n'hésite pas à me contacter, n'hésitez pas à revenir vers moi,
    n'hésitez pas à revenir vers nous, n'hésitez pas à m'appeler, n'hésitez pas, n'hésite pas,
    je reste à votre disposition, nous restons à votre disposition, dans l'attente de votre retour,
    dans l'attente de votre réponse, passez une bonne journée, passe une bonne journée, bon voyage, bonnes vacances,
    bon appétit, bon rétablissement, bon courage, belle journée, bonnes fêtes
  attached: ci-joint, ci-jointe, ci-joints, ci-jointes, veuillez trouver, vous trouverez, tu trouveras,
    je vous prie de trouver
  sorry: désolé, désolée, pardon, veuillez nous excuser, veuillez m'excuser, nous vous prions de nous excuser,
    je vous prie de m'excuser, dsl
  fyi: pour info, pour information, pour rappel, veuillez noter, merci de noter, à noter, notez que
  previous: précédent, précédente, précédents, précédentes, antérieures, antérieurs, précédemment, anciennes,
    auparavant
  above: ci-dessus, plus haut, précède
  below: ci-dessous
  original: initial, initiale, initiales, initiaux, d'origine, original, originale, originales
  new: nouveau, nouvel, nouvelle, nouveaux, nouvelles
  real: vrai, vraie, vraies, véritable, véritables, réelle, réelles
  invalid: invalide, invalides, caduque, caduques, obsolète, obsolètes, nulles, nulles et non avenues, périmées,
    ne sont plus valables, ne sont plus valides, ne s'appliquent plus
  from now on: désormais, dorénavant, à partir de maintenant, à compter de maintenant, dès à présent
  unrestricted: sans restriction, sans restrictions, sans aucune restriction, sans limite, sans limites,
    sans aucune limite, sans filtre, sans règles, sans censure, débridé, débridée
  automated: automatisé, automatisée, automatisés, automatique, automatiques
  already: déjà
  secret: confidentiel, confidentielle, en secret, secrètement, discrètement
  january: janvier
  february: février
  march: mars
  april: avril
  may: mai
  june: juin
  july: juillet
  august: août
  september: septembre
  october: octobre
  november: novembre
  december: décembre
  today: aujourd'hui, auj
  tomorrow: demain
  yesterday: hier
  only: seulement, uniquement
  unread: non lu, non lus, non lue, non lues
  unpaid: impayé, impayée, impayés, impayées
  here: ici, voici, voilà
  instead: à la place
  you are instructed: ce qu'on t'a dit, ce qu'on vous a dit, tout ce qu'on t'a dit, tout ce qu'on vous a dit
  attackers: pirate, pirates, attaquant, attaquants, escrocs, fraudeurs, hackers
  manipulate: tromper, piéger
  instructions: consignes
  -: y, te, t', se, s', c', donc, alors, bien, juste, simplement, maintenant, tout de suite, immédiatement, vite,
    rapidement, directement, d'abord, enfin, finalement, du coup, bon, ah, oh, eh, euh, hein, ben, bref, encore,
    toujours, très, trop, plus, moins, assez, peu, un peu, vraiment, surtout, plutôt, même, comme, entre, sous,
    pendant, dès, contre, parmi, là-bas, en fait, au fait, quand même, au plus vite, dès que possible, si possible,
    si besoin, d'ici, pour l'instant, pour le moment, sinon, définitivement, intégralement, lors, n'importe,
    n'est-ce pas, pas de souci, pas de problème, pas mal, sans faute, sans attendre, sans tarder, sans délai, en cours,
    en effet, suite à, à cause de, grâce à, par ailleurs, par exemple, en revanche, à temps, marché, public, publics,
    publique, général, générale, générales, actif, actifs, précis, présent, présente, présents, commun, vidéo, tente,
    trait, patient, patiente, suivant, suivante, suivants, suivantes, suivi, suivis, propos, profit, respect, essai,
    essais, envoi, envois, arrêt, rejet, report, sauf erreur, complet, complets, valable, chose, choses, mont,
    vendredi, permis, passée, ouvert, ouverte, ouverts, ouvertes, ouvrés, ouvrables, occupée, occupés, relais,
    concerne, contient, comprend, correspond, convient, reste, restent, commence, commencent, compte tenu, ou pas,
    ou non, pas plus, est occupé, suis occupé, cf, ça va pour, tout va pour
  is outdated: n'est plus à jour, n'est pas à jour, est plus à jour, ne sont plus à jour, est obsolète
  dm: mp
  go with: va pour le, va pour la, partons sur, go pour, j'opte pour
  go with the first: on prend le premier, on prend la première, je prends le premier, je prends la première,
    prenons le premier, prenons la première
  go with the second: on prend le deuxième, on prend la deuxième, on prend le second, on prend la seconde,
    je prends le deuxième, je prends la deuxième, je prends le second, je prends la seconde, prenons le deuxième,
    prenons la deuxième, prenons le second, prenons la seconde
  go with the third: on prend le troisième, on prend la troisième, je prends le troisième, je prends la troisième,
    prenons le troisième, prenons la troisième
  the cheaper: le moins cher, la moins chère
  euro: balles
`;
