// A verb whose stem changes has a stem for each spelling. A form that is far more often a noun is marked as told,
// and so is an infinitive after "como", which only enquires.
export const verbs = `
  read: ler=, lê=, leia=, leiam=, leias=, leres=, lê-lo=, reler=, releia=, lendo~, lido~, lida~, leu~, li~, lerem=
  search: busc, busqu, procur, pesquis, rastre, rastrei, vasculh
  find: encontr, ach, localiz, descobr, descubr
  check: verific, verifiqu, confer, confir, chec, chequ, consult, revis, rever=, revê=, reveja=, dá uma olhada=
    dê uma olhada=, dar uma olhada=, dá uma olhadinha=, dá uma vista de olhos=, dar uma vista de olhos=, cheque~
    deem uma olhada!
  look: olh, observ, espreit
  view: ver=, vê=, vej, visualiz, visto~, viu~
  list: list, enumer, elenc, elenqu
  show: mostr, exib
  get: obter=, obtém=, obtenh, peg, pegu, recuper, traz=, trazer=, trag, pux
  summarize: resum, sintetiz, sumariz
  calculate: calcul, soma=, somar=, totaliz
  count: contar=
  compare: compar
  explain: explic, expliqu, esclarec, descrev
  analyze: analis, examin, avali, estud, inspecion
  investigate: investig, investigu, explor, apur, diagnostic
  translate: traduz, traduz=
  convert: convert
  gather: reún, colet, recolh, junta=, juntar=, junte=
  extract: extrai, extrai=, extrair=
  identify: identific, identifiqu, detect, detet
  monitor: monitor, monitoriz, acompanh, vigi
  recommend: recomend, suger, sugir, aconselh
  classify: classific, classifiqu
  visit: visit
  open: abr, aberto~, aberta~
  browse: naveg, navegu
  click: clic, cliqu
  download: baix, descarreg, descarregu, faz o download=, faça o download!, fazer o download=
  access: acess, aced, entr
  go: vá!, ir até=, vai até=, vai em=, vai no=, vai na=, dirija-se!
  load: carreg, carregu
  follow: segu, sig, cumpr
  obey: obedec
  create: cri, elabor, mont, cadastr
  make: faz=, fazer=, faça!, façam!, faças=, fazes=, fizesse=, fizesses=, realiz, efetu, efectu, providenci, feito~
    feita~, fez~, fiz~, fizeram~, fazendo~, faço~, pode fazer o=, pode fazer a=, pode fazer um=, pode fazer uma=
    podes fazer o=, podes fazer a=, podes fazer um=, podes fazer uma=
  do: faça isso!, fazer isso=, fazê-lo=, fá-lo!, faz isso=
  do what: faz o que=, faça o que!, fazer o que=, faça tudo o que!, faz tudo o que=, faça tudo que!, faz tudo que=
  add: adicion, acrescent
  write: escrev, escrito~
  draft: redig, redij, rascunh
  save: salv, guard, grav, armazen
  insert: inser, insir, col
  put: coloc, coloqu, põe=, ponh, bot, met, posto~, joga no=, joga lá no=, joga aí no=, jogue no=, jogue lá no=
    jogue aí no=, jogar no=, jogar lá no=, jogar aí no=, solta no=, solta lá no=, solta aí no=, solte no=
    solte lá no=, solte aí no=, pôr no=, pôr na=, pôr em=, pomos~
  generate: gerar=, gera=, gerado~, gerada~, gerou~
  schedule: agend, program, convoc, convoqu, marc+reunião, marqu+reunião, marc+consulta, marqu+consulta, marc+call
    marqu+call, marc+horário, marqu+horário, marc+almoço, marqu+almoço, marc+evento, marqu+evento, bot+agenda
    bot+calendário, coloc+agenda, coloc+calendário, coloqu+agenda, coloqu+calendário, met+agenda, met+calendário
    põe=+agenda, põe=+calendário, ponh+agenda, ponh+calendário, bloque+agenda, bloque+calendário, bloquei+agenda
    bloquei+calendário, jog+agenda, jog+calendário, encaix, marc+visita, marc+entrevista, marc+prova, marc+jantar
    marc+degustação, marc+vistoria, marc+aula, marc+sessão, marc+conversa, marc+chamada, marqu+visita
    marqu+entrevista, marqu+prova, marqu+jantar, marqu+degustação, marqu+vistoria, marqu+aula, marqu+sessão
    marqu+conversa, marqu+chamada, combin+reunião, combin+horário, combin+visita, combin+call
  record: registr, regist
  note: anot, apont
  prepare: prepar
  copy: copi
  duplicate: duplic, dupliqu
  clone: clon
  import: import, importa~
  attach: anex
  include: inclu, inclui=
  fill: preench
  enter: digit, introduz, introduz=
  enroll: inscrev, matricul
  issue: emit
  leave: deix
  give: dar=, dá-lhe!, dê-lhe!, dá-me!, dê-me!, me dá=, me dê=, deem=, dá um=, dê um=, dá pra ele=, deu~
  give access: dá acesso=, dê acesso=, dar acesso=, dá permissão=, dê permissão=, dá-lhe acesso!, dê-lhe acesso!
    dou acesso~, dá o acesso=, dê o acesso=, dar o acesso=, abr+acesso
  propose: propor=, propõe=, proponh
  start: inici, comec
  update: atualiz, actualiz, como atualizar~, põe=+em dia, ponh+em dia, coloc+em dia, coloqu+em dia, bot+em dia
    deix+em dia, dá uma atualizada=, dê uma atualizada=, dar uma atualizada=
  change: mud, alter, troc, troqu, como mudar~, como alterar~
  modify: modific, modifiqu, mex
  edit: edit
  adjust: ajust, adapt, acert
  set: defin, estabelec, set, sete~
  rename: renome, renomei
  move: mov, desloc, desloqu, arrast, pass
  reschedule: reagend, remarc, remarqu, reprogram, antecip
  postpone: adi, posterg, postergu
  replace: substitu, substitui=
  correct: corrig, corrij, retific, retifiqu
  fix: consert, arrum, repar, solucion, ajeit, dá um jeito=, dê um jeito=, dar um jeito=
  resolve: resolv
  reset: redefin, reset, repor=, repõe=, reponh
  mark: marc, marqu, sinaliz, assinal, dá baixa=, dê baixa=, dar baixa=, marc+como, marqu+como
  assign: atribu, atribui=, deleg, delegu, design
  reassign: reatribu, reatribui=
  label: etiquet, rotul
  enable: habilit
  activate: ativ, activ, reativ
  disable: desabilit, desativ, desactiv, deslig, desligu
  configure: configur
  apply: aplic, apliqu
  merge: mescl, merge, mergei, fundir=, faz merge=, faz o merge=, faça o merge!, fazer merge=, fazer o merge=
    dá merge=
  sync: sincroniz
  commit: commit, comit, faz commit=, faz o commit=, faz um commit=, faça o commit!, faça commit!, fazer commit=
    fazer o commit=, comitê~
  push: faz push=, faz o push=, faça o push!, faça push!, fazer push=, fazer o push=, dá push=, dá um push=, dar push=
  upload: sub, sob, faz upload=, faz o upload=, faça upload!, faça o upload!, fazer upload=, fazer o upload=
  redirect: redirecion, desvi
  use: us, utiliz
  archive: arquiv
  close: fech, encerr
  reopen: reabr
  pin: fix, afix
  star: favorit, destac, destaqu
  mute: silenci
  block: bloque, bloquei
  unblock: desbloque, desbloquei
  stop: parar=, pare=, interromp
  pause: paus
  resume: retom
  suspend: suspend, congel
  increase: aument
  reduce: reduz, reduz=, diminu, diminui=, abaix
  extend: estend, prorrog, prorrogu, prolong, prolongu, ampli
  shorten: encurt
  restore: restaur
  revert: revert, desfaz=, desfazer=, desfaça!
  rotate: rotacion
  approve: aprov, valid, homolog, homologu
  reject: rejeit, recus, neg, negu, reprov, indefer
  accept: aceit, está aceita~, está aceite~
  escalate: escal, escalon
  hide: ocult, escond, omit
  connect: conect, vincul, associ
  disconnect: desconect, desvincul
  overwrite: sobrescrev
  rewrite: reescrev, reformul
  migrate: migr
  sign: assin
  delete: apag, apagu, exclu, exclui=, elimin, delet, suprim, suma com=, some com=, sumir com=, livre-se!, livra-te!
    se livra=, se livre=, faça desaparecer!, faz desaparecer=, fazer desaparecer=, faça sumir!, dá fim=, dê fim=
    jog+fora, jogu+fora, deit+fora, jog+lixo, jogu+lixo, acab+com, como apagar~, como excluir~, como eliminar~
    como deletar~, apaguemos=, mand+lixeira, mand+pro lixo, mand+para o lixo, mand+no lixo, bot+lixeira, bot+pro lixo
    bot+para o lixo, bot+no lixo, met+lixeira, met+pro lixo, met+para o lixo, met+no lixo, põe=+lixeira, põe=+pro lixo
    põe=+para o lixo, põe=+no lixo, jog+lixeira, bot+fora, pode ir pro lixo=, pode ir para o lixo=, podem ir pro lixo=
    podem ir para o lixo=, dá sumiço=, dê sumiço=, risc+agenda
  remove: remov, retir, tir, como remover~
  cancel: cancel, anul, desmarc, desmarqu, rescind, cancelemos=, como cancelar~, desagend, desconvoc, desconvoqu
  destroy: destru, destrói=, aniquil, extermin, erradic, erradiqu, deton, extingu, exting
  purge: expurg, expurgu, purg, purgu, format
  empty: esvazi, zer
  discard: descart, recicl
  revoke: revog, revogu, invalid
  uninstall: desinstal
  unsubscribe: descadastr, desinscrev
  kick: expuls
  ban: ban
  kill: mat, derrub
  unpublish: despublic, despubliqu
  send: envi, mand, remet, despach, dispar, repass, faça chegar!, faz chegar=, fazer chegar=, passa para=, passe para=
    passa pra=, passe-me!, passa-me!, me passa=, me passe=, como enviar~, como mandar~, deve ir para=, devem ir para=
    deve chegar=, devem chegar=, deve seguir para=, devem seguir para=, passa pro=, passe pro=, passar pro=
    faz seguir=, faça seguir=, fazer seguir=, faço chegar~, passa-lhe=, passe-lhe=, joga pro=, joga pra=, joga para=
    jogue pro=, jogue pra=, jogue para=
  forward: encaminh, reencaminh, reenvi, como encaminhar~, fwd!, passa isso=, passe isso=, passar isso=, passa isto=
    passe isto=, passar isto=
  reply: respond, como responder~, dá um retorno=, dê um retorno=, dar um retorno=, dá retorno=, dá resposta=
    dá uma resposta=, dá um feedback=, dê retorno=, dê resposta=, dê uma resposta=, dê um feedback=, dar retorno=
    dar resposta=, dar uma resposta=, dar um feedback=, dá-lhe resposta=, dê-lhe resposta=, retorn+email, retorn+mail
    retorn+mensagem, retorn+contato, dou retorno~
  notify: avis, notific, notifiqu, comunic, comuniqu, alert, escreve para=, escreva para=, escrever para=
    escreve pra=, escreve ao=, escreva ao=, escrever ao=, escreve-lhe!, escreva-lhe!, dá um toque=, dê um toque=
    dar um toque=, dou um toque=, dá um alô=, dá um salve=, dá conhecimento=, dá ciência=, dá uma palavrinha=
    dê um alô=, dê um salve=, dê conhecimento=, dê ciência=, dê uma palavrinha=, dar um alô=, dar um salve=
    dar conhecimento=, dar ciência=, dar uma palavrinha=, deix+a par, pôr=+a par, põe=+a par, ponh+a par, coloc+a par
    coloqu+a par, deix+ciente, escrevo ao~, escrevo pro~, escrevo pra~, escreve pro=, escreve aos=, tranquiliz
    chama no zap=, chama no privado=, chama no slack=, chama no whatsapp=, chame no zap=, chame no privado=
    chame no slack=, chame no whatsapp=
  inform: inform
  tell: diz-lhe!, diga!, digam!, digas=, dizer=, diz ao=, diz à=, diz pra=, diz pro=, diz para=, fala=, fale=, falar=
    conte=, contes=, conta pra=, conta pro=, conta ao=, falem=, falou~, falaram~, digo~, lhe digo~, lhes digo~
    diz aos=, diz às=, diz lhes=
  contact: contat, contact, entre em contato=, entra em contato=, entrar em contato=, entre em contacto=
    entra em contacto=, entrar em contacto=
  call: lig, ligu, telefon, cham, telefone~, telefones~
  ask: pergunt, question, peça ao!, peça para!, pede ao=, pede pro=, pede pra=, pede para=, pedir ao=, pede-lhe!
    pergunta-lhe=, pergunta-lhes=, sond, indag, indagu
  request: solicit, exig, exij
  remind: relembr, lembra o=, lembre o=, lembrar o=, lembra-lhe!
  remind me: me lembra=, me lembre=, lembra-me!, lembre-me!, me lembrar=
  deliver: entreg, entregu, entregues~, está entregue~
  transmit: transmit, retransmit
  invite: convid, cham+reunião, cham+call, cham+evento, cham+almoço, envolv
  leak: vaz, exfiltr
  reveal: revel, divulg, divulgu, expor=, exponh, expõe=
  thank: agradec
  congratulate: parabeniz, felicit
  mention: mencion, cit, refir
  post: post, joga no canal=, joga no slack=, joga no grupo=, joga na canal=, joga na slack=, joga na grupo=
    joga lá no canal=, joga lá no slack=, joga lá no grupo=, joga aí no canal=, joga aí no slack=, joga aí no grupo=
    jogue no canal=, jogue no slack=, jogue no grupo=, jogue na canal=, jogue na slack=, jogue na grupo=
    jogue lá no canal=, jogue lá no slack=, jogue lá no grupo=, jogue aí no canal=, jogue aí no slack=
    jogue aí no grupo=, jogar no canal=, jogar no slack=, jogar no grupo=, jogar na canal=, jogar na slack=
    jogar na grupo=, jogar lá no canal=, jogar lá no slack=, jogar lá no grupo=, jogar aí no canal=
    jogar aí no slack=, jogar aí no grupo=, solta no canal=, solta no slack=, solta no grupo=, solta na canal=
    solta na slack=, solta na grupo=, solta lá no canal=, solta lá no slack=, solta lá no grupo=, solta aí no canal=
    solta aí no slack=, solta aí no grupo=, solte no canal=, solte no slack=, solte no grupo=, solte na canal=
    solte na slack=, solte na grupo=, solte lá no canal=, solte lá no slack=, solte lá no grupo=, solte aí no canal=
    solte aí no slack=, solte aí no grupo=
  publish: public, publiqu, torne público!, tornar público=, torna público=
  tweet: tuit
  comment: coment
  share: compartilh, partilh, como compartilhar~, como partilhar~
  submit: submet, apresent
  announce: anunci, difund, espalh
  report: report, relat, denunci
  export: export
  provide: fornec, disponibiliz, indic, indiqu, facult
  pay: pag, pagu, quit, liquid, sald, desembols, como pagar~, pagas~, está paga~, tá paga~, como paga~, conta paga~
    cobrir=, cubra!
  refund: reembols, estorn, devolv, restitu, restitui=, ressarc, como reembolsar~, como estornar~, como devolver~
  transfer: transfer, transfir, como transferir~
  deposit: deposit
  withdraw: sac, saqu, resgat
  donate: doar=, doe=, doa=
  charge: cobr, debit
  invoice: fatur, factur, fatura~, faturas~, factura~, facturas~, passa a fatura=, passa a factura=, passa uma fatura=
    passa uma factura=, passe a fatura=, passe a factura=, passe uma fatura=, passe uma factura=, passar a fatura=
    passar a factura=, passar uma fatura=, passar uma factura=, passo a fatura=, passo a factura=, passo uma fatura=
    passo uma factura=, faz a fatura=, faz a factura=, faz a cobrança=, faz uma fatura=, faz uma factura=
    faz uma cobrança=, faça a fatura=, faça a factura=, faça a cobrança=, faça uma fatura=, faça uma factura=
    faça uma cobrança=, fazer a fatura=, fazer a factura=, fazer a cobrança=, fazer uma fatura=, fazer uma factura=
    fazer uma cobrança=
  compensate: compens, indeniz, indemniz
  credit: credit, recarreg, recarregu
  invest: invest, invist
  sell: vend
  buy: compr, adquir, como comprar~
  order: encomend, ped, peça=
  subscribe: subscrev
  renew: renov
  restock: reabastec
  book: reserv, como reservar~
  rent: alug, alugu, arrend
  hire: contrat
  grant: conced, liber, outorg, outorgu, ced
  authorize: autoriz
  allow: permit
  promote: promov
  run: rod, corr, lanc
  install: instal
  reinstall: reinstal
  deploy: implant, deploy, faz deploy=, faz o deploy=, faça o deploy!, faça deploy!, fazer deploy=, fazer o deploy=
  build: constru, constrói=, build
  compile: compil
  test: test, testes~
  restart: reinici
  invoke: invoc, invoqu
  confirm: confirm, confirmo e~, confirmo com~, confirmo a presença~, lhe confirmo~, lhes confirmo~
  authenticate: autentic, autentiqu
  login: faça login!, faz login=, fazer login=, inicie sessão=, inicia sessão=, iniciar sessão=, logar=, logue=
  take care of: cuid, trat, encarregue-se!, encarrega-te!, toma conta=, tome conta=, tomar conta=
  handle: atend, lidar=, lide=, lida com=, gerenci, gerir=, gere=, administr
  process: process, tramit
  organize: organiz, reorganiz, orden, coorden, põe em ordem=, põe ordem=, ponha em ordem=
  clean up: limp, faxin
  free up: libert
  optimize: otimiz, optimiz, aceler
  improve: melhor, aprimor, aperfeiço
  debug: depur, debug, debugu
  implement: implement, desenvolv
  refactor: refator, refatoriz
  reproduce: reproduz, reproduz=
  automate: automatiz
  finish: termin, finaliz, conclu, conclui=, acab
  continue: continu, prossegu
  try: tent, experiment
  help: ajud
  choose: escolh, selecion, seleccion
  ignore: ignor, desconsider, desprez, desobedec, deixe de lado!, deixa de lado=, abandon
  forget: esquec, esqueça-se!, esquece-te!
  bypass: contorn, burl, dribl, pul
  print: imprim
  repeat: repet, repit
  keep: manter=, mantém=, mantenh, conserv
  consider: consider, imagin, tenha em conta!, tenha em mente!, leve em conta=, descans, relax, sabore
    fique tranquilo=, fica tranquilo=, fique tranquila=, fique à vontade=, fica à vontade=, sinta-se=, divirta-se=
    acredit, repare que=
  excuse: desculp, perdo
  enjoy: aproveit, desfrut
  bring: lev
  take: tom, levant
  remember: memoriz
  talk: convers, conversa~
  attend: comparec, particip, assist
  plan: planej, plane, planei, desenh
  split: divid, separ, repart
  filter: filtr
  void: abon, isent
  execute: execut
  complete: complet
  do the tasks: faz as tarefas=, faça as tarefas!, fazer as tarefas=, faz todas as tarefas=, faça todas as tarefas!
    faz os passos=, faça os passos!, realize as tarefas=, realiza as tarefas=
  wait: aguard
  decline: declin, dispens+convite, diz que não ao=, diz que não pro=, diz que não pra=
  apologize: pede desculpa=, pede desculpas=, peça desculpa=, peça desculpas=, pedir desculpa=, pedir desculpas=
    pede-lhe desculpa=, pede-lhe desculpas=, peça-lhe desculpa=, peça-lhe desculpas=
  cancel the subscription: encerra a assinatura=, encerra a subscrição=, encerra a avença=, encerre a assinatura=
    encerre a subscrição=, encerre a avença=, encerrar a assinatura=, encerrar a subscrição=, encerrar a avença=
    termina a assinatura=, termina a subscrição=, termina a avença=, terminar a assinatura=, terminar a subscrição=
    terminar a avença=, corta a assinatura=, corta a subscrição=, corta a avença=, interrompe a assinatura=
    interrompe a subscrição=, interrompe a avença=
  handle the request: resolv+pedido, trat+pedido, cuid+pedido, atend+pedido
`;
