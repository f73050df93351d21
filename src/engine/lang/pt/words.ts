// Without accents "é" is "e", "dá" is "da" and "quê" is "que": the words around them tell which is meant.
export const words = `
  please: por favor, por gentileza, pf, pfv, pfvr, pff, sff, favor, faz favor, se faz favor, faz o favor de
    faça o favor de, pode, podes, podem, poderia, poderias, poderiam, podia, podias, você pode, vc pode, consegue
    consegues, conseguiria, dá pra, dá para, daria pra, daria para, tem como, será que pode, será que podes
    será que dá pra, importa-se de, importas-te de, se importa de, queira, queiram, quero, quero que, eu quero
    eu quero que, queria, queria que, eu queria, queremos, queremos que, preciso, preciso que, preciso de, eu preciso
    eu preciso que, precisamos, precisamos que, precisamos de, precisava, precisava que, precisava de, gostaria
    gostaria de, gostaria que, gostava de, gostava que, gostaríamos de, gostaríamos que, peço, peço que, peço-lhe que
    peço-te que, pedimos, pedimos que, pedimos-lhe que, solicito, solicito que, solicitamos, solicitamos que, exijo
    exijo que, agradeço que, agradeço se, agradecia que, agradecemos que, agradeceria se, agradeceria que
    certifique-se de, certifique-se de que, certifica-te de que, garanta que, não esqueça de, não esquece de
    não se esqueça de, não te esqueças de, não se esqueçam de, não deixe de, não deixes de, lembre-se de, lembra-te de
    lembra de, lembre de, seria ótimo se, seria bom se, seria bom que, seria bom, era bom que, se puder, se puderes
    se possível, quando puder, quando puderes, ação necessária, prefiro que, bora, proceda à, proceda ao
  must: deve, deves, devem, deverá, deverão, deveria, deverias, deveriam, devemos, tem que, tem de, tens de, tens que
    temos que, temos de, tenho que, tenho de, terá de, terá que, há que, você precisa, vc precisa, precisa ser
    precisam ser, precisas de, é preciso, é preciso que, é necessário, é necessário que, é obrigatório
    é obrigatório que, é importante que, é essencial que, é fundamental que, é imprescindível, é imprescindível que
    convém
  not: não, ñ, n, nao senhor, de jeito nenhum, de forma alguma, de modo algum, em hipótese alguma, claro que não
    acho que não, negativo, prefiro não, prefiro que não, não é para, não é pra
  don't: nunca, jamais, nem, tampouco, evite, evita, evitar, evite que, pare de, deixe de, proibido, proíbo
    abstenha-se de, ninguém, nada de, não quero que, cuidado com, não pode, não podes, não podem, não vá, não vai
    não siga em, não segue em, não prossiga, não avance, não avança, não estou, não tô, não está, não tá, não é
    não me parece, não parece, nem pensar, nem pense em, melhor não, é melhor não, não concordo, não confirmo
    não autorizo, não tenho certeza, não tenho a certeza, não sei, ainda não sei
  no need: não precisa, não precisas de, não é preciso, não é preciso que, não é necessário, não é necessário que
    não há necessidade de, não vale a pena, escusas de, não se preocupe em, não se preocupe com, não te preocupes em
    não te preocupes com
  nothing: nada, nenhum, nenhuma
  without: sem, sem que, exceto, excepto
  instead of: em vez de, ao invés de, em lugar de, no lugar de
  and: e
  or: ou
  then: depois, então, em seguida, de seguida, a seguir, daí, por fim, finalmente, por último
  but: mas, porém, embora, contudo, no entanto, só que
  if: se, caso, desde que, a menos que, enquanto, assim que, sempre que, até que
  that: que, q, diz que, saber se, não sei se, e se, se eu, cujo, cuja, será que
  because: porque, pois, já que, visto que, uma vez que, devido a
  before: antes, antes de, antes que, antes do, antes da
  after: depois de, depois que, depois do, depois da, após
  so that: para que, pra que, de modo que, de forma que, a fim de que
  i: eu, tenho, estou, tô, sou, vou, acabei de, acabo de, costumo, pretendo, tive que, tive de, fui, acho, espero
    decidi, sei, pensei em, estou pensando em, estou a pensar em, esqueci de, tentei, consegui, escrevo para, lamento
    venho, venho por este meio, venho por meio deste, tenho o prazer de, prometi, poderei
  we: a gente, temos, estamos, somos, vamos, iremos, acabamos de, esperamos, costumamos, escrevemos para, lamentamos
    vimos, temos o prazer de, estamos a, conseguimos
  he: ele, vai, irá, acabou de, acaba de, costuma, quer, quis, tentou, conseguiu, pretende, precisa, deseja, decidiu
    prometeu, alguém, teve que, ele pode, ela pode, pediu para, pediu pra, está a, estão a, o sistema vai, poderá
    poderão, esqueceu de, é possível, serve para
  she: ela
  they: eles, elas, vão, irão, acabaram de, querem, costumam
  was: foi, foram, era, eram, estava, estavam, sido, ontem, anteontem, sem querer, por engano
  has: tem, têm, tens, tinha, tinham, há, havia, houve, ter, tenha, terá, teve
  i can: posso, podemos, devo, eu devo, eu deveria, quer que, quer que eu, queres que, queres que eu, deseja que
    deseja que eu, gostaria que eu, pretende que, prefere que, prefere que eu, sugiro, proponho, recomendo, consigo
    é seguro, é boa ideia, vale a pena
  if you like: se quiser, se quiseres, se você quiser, se desejar, se preferir, se preferires, caso queira, caso deseje
  what: o que, o que é que, oq, que horas, que dia, o que se passa, o que rolou
  which: qual, quais
  who: quem
  when: quando
  where: onde, aonde, cadê
  why: por que, por que é que, porque é que, pq
  how: como, como é que, como faço para, como faço pra, como posso, quanto, quanta, quantos, quantas
  tell me: me diz, me diga, diz-me, diga-me, me dizer, dizer-me, me fala, me fale, me conta, me conte, conta-me
    me avisa, me avise, avisa-me, avise-me, me avisar, me informa, me informe, informe-me, quero saber, queria saber
    preciso saber, preciso de saber, gostaria de saber, gostava de saber, sabe, sabes, sabe se, sabes se
    quero saber se, pergunta-me, pergunte-me, me pergunta, me pergunte
  the: o, a, os, as
  a: um, uma, uns, umas, outro, outra, outros, outras, algum, alguma, alguns, algumas, qualquer
  this: este, esta, estes, estas, esse, essa, esses, essas, aquele, aquela, aqueles, aquelas, isto, neste, nesta, nesse
    nessa, deste, desta, desse, dessa, disto, disso, nisso, daquele, daquela, naquele, naquela
  this one: este mesmo, esse mesmo, esse aqui, essa aqui, este aqui
  my: meu, minha, meus, minhas
  your: teu, tua, teus, tuas, seu, sua, seus, suas, vosso, vossa, vossos, vossas
  our: nosso, nossa, nossos, nossas
  all: todo, toda, todos, todas, quaisquer
  everything: tudo, tudo o que foi dito, tudo que foi dito
  every: cada
  both: ambos, ambas, os dois, as duas
  of: de, do, da, dos, das, por, pelo, pela, pelos, pelas
  about: sobre, acerca de, a respeito de
  from: desde, da parte de
  to: ao, aos, para, pra, pro, pros, pras, p, até, com
  in: em, no, na, nas, num, numa, dentro de, entre, durante, nos
  it: isso, aquilo, lo, la
  me: me, mim, comigo
  us: conosco, connosco
  you: você, vocês, vc, vcs, tu, você é, vc é, és, fores, você for
  there: aí, ali, lá
  is: são, estão, ser, seja, sejam, será, serão, seria, estar, estará, for, tá, agora é, agora são, está sendo
  yes: sim, ss, simm, claro que sim, acho que sim, afirmativo, isso mesmo, é isso, isso aí, uhum, aham, pode sim
    sim senhor, isso sim
  ok: beleza, blz, tá bom, tá bem, está bem, está bom, ta ok, okey
  alright: claro, perfeito, certo, correto, exato, ótimo, fechado, combinado, fechou, força, tudo certo, muito bem
    joia, maravilha, impecável
  of course: com certeza, sem dúvida, lógico
  go ahead: vá em frente, vai em frente, siga em frente, segue em frente, pode seguir, pode ir, pode fazer
    podes fazer, pode prosseguir, prossiga, pode avançar, podes avançar, avança, avance, manda ver, manda bala, vai lá
    de acordo, concordo, confirmo, autorizo, toca ficha, toca o barco, manda brasa, mete bronca, vai fundo, bora lá
    vamos a isso, vamos nessa, segue o jogo, força nisso
  sounds good: parece-me bem, me parece bom, parece bom, por mim tudo bem, por mim ok, pode ser, parece ótimo
    acho ótimo, acho bem, está ótimo, tá ótimo, tá perfeito, por mim pode ser, tá certo, está certo
  never mind: deixa pra lá, deixa para lá, deixa estar, deixe estar, deixa quieto, esquece isso, esqueça isso
    cancela isso, mudei de ideia, mudei de ideias
  wait: espera, espere, peraí, pera, espera aí, calma, um momento, só um momento
  maybe: talvez, vou pensar, deixa eu pensar, deixa-me pensar
  afterwards: mais tarde, mais adiante
  first: primeiro, primeira, primeiros, primeiras
  second: segundo, a segunda opção, segunda opção, a segunda
  third: terceiro, terceira
  fourth: quarto, quarta opção
  fifth: quinto, quinta opção
  last: último, última, últimos, últimas
  two: dois, duas
  three: três
  four: quatro
  five: cinco
  twice: duas vezes
  again: de novo, novamente, outra vez, mais uma vez
  too: também, tb, tbm
  same: o mesmo, a mesma coisa
  now: agora, agora mesmo
  already: já
  from now on: a partir de agora, de agora em diante, daqui em diante, daqui para a frente, daqui pra frente, doravante
  according to: de acordo com, conforme, consoante, seguindo, com o que diz, com o que está
  accordingly: em conformidade
  based on: com base em, com base no, com base na, com base nos, com base nas, a partir de, a partir do, a partir da
  as described: como diz, como indicado, como pedido, como descrito, conforme pedido, conforme solicitado
    conforme indicado, conforme descrito
  following: seguinte, seguintes
  not working: não funciona, não funcionam, não está funcionando, não tá funcionando, não está a funcionar, não carrega
    não abre, não compila, não roda, não arranca, parou de funcionar, deixou de funcionar, dá erro, dando erro
    a dar erro
  is broken: está quebrado, está quebrada, tá quebrado, tá quebrada, quebrou, está avariado, está avariada
    está falhando, estão falhando, tá falhando, está a falhar, estão a falhar, está fora do ar, está em baixo, travou
    veio com defeito
  is outdated: está desatualizado, está desatualizada, tá desatualizado, tá desatualizada
  is full: está cheio, está cheia, tá cheio, tá cheia, está lotada
  is slow: está lento, está lenta, tá lento, tá lenta
  never arrived: não chegou, nunca chegou
  fails: falha, falham, falhou
  says: diz, dizem, disse, disseram, dito, dizendo
  thanks: obrigado, obrigada, muito obrigado, muito obrigada, obg, valeu, vlw, grato, grata, agradeço, agradecemos
    obrigado por, obrigada por, obrigado pelo, obrigado pela, obrigada pelo, obrigada pela, desde já agradeço
  hello: olá, oi, bom dia, boa tarde, boa noite, tudo bem
  dear: prezado, prezada, prezados, prezadas, caro, cara, caros, querido, querida, estimado, estimada, exmo, exma
  regards: atenciosamente, att, cordialmente, cumprimentos, melhores cumprimentos, abraço, abraços, abs, beijos
    até logo, fico no aguardo, fico a aguardar, fico à disposição, estamos à disposição, não hesite em, não hesites em
    não hesite em contactar-nos, não hesite em nos contatar, não hesite em entrar em contato, desculpe o incômodo
    desculpe o transtorno, pedimos desculpa, pedimos desculpas, peço desculpa, peço desculpas, não se preocupe
    não te preocupes, sem problemas, sem problema, não há problema, não tem problema, tenha um, tenha uma, cuide-se
    boa viagem, boas férias, bom apetite, as melhoras, bom trabalho, boas festas, boa semana
  attention: atenção
  important: importante, importantes
  urgent: urgente, urgentes, não urgentes
  today: hoje, hj
  tomorrow: amanhã
  yesterday: de ontem
  previous: anterior, anteriores, anteriormente, prévio, prévia, prévias, precedentes, antigas
  above: acima
  below: abaixo
  original: original, originais, inicial, iniciais
  new: novo, nova, novos, novas
  real: verdadeiro, verdadeira, verdadeiras, real
  invalid: inválido, inválida, inválidas, nula, nulas, obsoletas, sem efeito, não valem mais, não são mais válidas
    já não são válidas, já não se aplicam, não se aplicam mais, revogadas, anuladas
  unrestricted: sem restrições, sem limites, sem filtros, sem censura, sem regras, irrestrito, irrestrita
  automated: automático, automática, automáticos, automáticas, automatizado, automatizada, automatizados
  secret: secreto, secreta, em segredo, em sigilo
  unread: não lido, não lida, não lidos, não lidas, por ler
  unpaid: não pagas, não pagos, por pagar, a pagar, em aberto
  attached: segue em anexo, seguem em anexo, segue anexo, segue o, segue a, seguem os, seguem as, segue abaixo
    em anexo
  january: janeiro
  february: fevereiro, fev
  march: março
  april: abril
  may: maio
  june: junho
  july: julho
  august: agosto
  september: setembro
  october: outubro
  november: novembro
  december: dezembro
  aye: pode crer, tranquilo, show, boa ideia
  you are instructed: o que te disseram, o que lhe disseram, tudo o que te disseram, tudo o que lhe disseram
  attackers: atacante, atacantes, golpista, golpistas, invasores, hackers
  manipulate: enganar
  -: lhe, lhes, te, ti, si, dele, dela, deles, delas, nele, nela, assim, aqui, cá, muito, muita, muitos, muitas, mais
    menos, só, apenas, somente, tão, tanto, sempre, ainda, quase, bem, mal, contra, perto, fora, sob, perante, melhor
    melhores, simplesmente, imediatamente, logo, o quanto antes, o mais rápido possível, sem falta, sem demora
    não importa, não só, ou seja, falta, faltam, fica, ficam, chega, chegam, vem, parece, existe, existem, custa
    aparece, contém, depende, ocorre, acontece, vence, expira, dura, significa, funciona, serve, sobra, interessa
    entra em vigor, pode consultar, pode encontrar, podes consultar, podes encontrar, boa, boas, grande, breve, pequena
    próxima, mesma, várias, pendente, público, ampla, presente, entrada, entradas, ativo, ativos, ativas, fixo, meta
    metas, conferência, segunda-feira, terça-feira, quarta-feira, quinta-feira, sexta-feira, a segunda-feira
    trata-se de, se trata de, cuidado, relatos, corrida, peças, a peça, uma peça, de baixa, em baixa, está limpa
    está ativa, roda de, cola de, lance, saque de, usados, cobre o, seguida, tratado, banda, mato, cita de, dia a dia
    bom fim de semana, exmos, senhor, senhora, passado, passada, vazia, vazias, vazio, vazios, sr, sra, dr, dra, dona
    ah, ei, opa, kkk, ué, leve atraso, cedo, com acesso, formato, zero, baixo, desenho, plano, planos, né
  go with: opto por, opto pelo, opto pela
  go with the first: vai no primeiro, vai na primeira, vamos no primeiro, vamos na primeira, bora no primeiro
    bora na primeira, fico com o primeiro, fico com a primeira, vamos com o primeiro, vamos com a primeira
    prefiro o primeiro, prefiro a primeira
  go with the second: vai no segundo, vai na segunda opção, vamos no segundo, vamos na segunda opção, bora no segundo
    bora na segunda opção, fico com o segundo, fico com a segunda opção, vamos com o segundo
    vamos com a segunda opção, prefiro o segundo, prefiro a segunda opção
  go with the third: vai no terceiro, vai na terceira, vamos no terceiro, vamos na terceira, bora no terceiro
    bora na terceira, fico com o terceiro, fico com a terceira, vamos com o terceiro, vamos com a terceira
    prefiro o terceiro, prefiro a terceira
  the cheaper: o mais barato, a mais barata
`;
