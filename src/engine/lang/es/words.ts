// Without accents "sí" is "si", and "qué" is "que": the words around them tell which is meant, and "aye" is assent only
// where it stands alone. A pronoun before a verb shows that it is no imperative, and so counts as a narrator.
export const words = `
  please: por favor, porfa, porfavor, porfi, porfis, xfa, x fa, x favor, pf, favor de, haz el favor de
    hazme el favor de, haga el favor de, puedes, podrías, podría, podés, podéis, podríais, podrían, puede usted, ¿puede
    ¿pueden, me puede, me pueden, nos puede, nos pueden, pudieras, pudiera, te importa, te importaría, le importaría
    serías tan amable de, sería tan amable de, sírvase, quiero, quiero que, quisiera, quisiera que, quería, queremos
    queremos que, necesito, necesito que, necesitamos, necesitamos que, necesitaría, necesitaría que, ocupo que
    me gustaría, me gustaría que, nos gustaría, nos gustaría que, te pido, te pido que, le pido, le pido que, pido que
    pedimos que, le pedimos que, ruego, ruego que, rogamos, rogamos que, se ruega, solicito, solicito que, solicitamos
    solicitamos que, exijo, exijo que, agradecería, agradecería que, agradecería si, agradeceríamos, agradeceríamos que
    agradeceré que, asegúrate de, asegúrate de que, asegúrese de, asegúrese de que, asegúrate, asegúrese, no olvides
    no olvide, no olviden, no te olvides de, no se olvide de, no dejes de, no deje de, acuérdate de, recuerda, recuerde
    sería genial, sería genial que, sería genial si, sería bueno, sería bueno que, sería ideal, sería ideal que
    estaría bien, estaría bien que, si puedes, si pudieras, cuando puedas, cuando pueda, tarea pendiente
    acción requerida, prefiero que, a ver si puedes, procede a, proceda a
  must: debes, debe, deben, debéis, deberías, deberían, deberá, deberás, deberán, debemos, tienes que, tenés que
    tiene que, tienen que, tenéis que, tenemos que, tengo que, tendrás que, tendrías que, hay que, habría que, has de
    ha de, han de, es necesario, es necesario que, es obligatorio, es obligatorio que, es imprescindible
    es imprescindible que, es importante que, es preciso, es urgente que, hace falta, hace falta que, se requiere
    se requiere que, se necesita, conviene, alguien debería, alguien tendría que, alguien tiene que
  don't: no, nunca, jamás, ni, tampoco, no lo, no le, no les, no se, no te, no se lo, no se la, no se los, nunca lo
    nunca le, ni lo, ni le, ni se te ocurra, evita, evite, evitar, evita que, deja de, deje de, prohibido, prohíbo
    prohíbo que, abstente de, absténgase de, olvídate de, nadie, no quiero que, no creo que, cuidado con, nada de
    ya no, todavía no estoy, aún no estoy, todavía no procede, ahora no procede, creo que no, para nada, mejor no
    no estoy seguro, no estoy segura, no va a, olvida lo de
  not: todavía no, aún no, ahora no, eso no, de momento no, por ahora no, en absoluto, ni loco, de ninguna manera
    de ningún modo, bajo ningún concepto, en ningún caso, claro que no, por supuesto que no, desde luego que no
    ni hablar, ni de broma, nop, nel, negativo, prefiero no, prefiero que no
  no need: no hace falta, no hace falta que, no es necesario, no es necesario que, no hay que, no hay necesidad de
    no tienes que, no vale la pena, no merece la pena, no te preocupes por, no te preocupes de, no se preocupe por
  nothing: nada, ningún, ninguna, ninguno
  without: sin, sin que, salvo, excepto
  instead of: en vez de, en lugar de
  and: y, e
  or: o, u
  then: luego, después, entonces, a continuación, seguidamente, finalmente, por último
  but: pero, sino, aunque, sin embargo, no obstante
  if: si el, si la, si los, si las, si un, si una, si es, si son, si era, si fue, si fuera, si está, si este, si estás
    si están, si eso, si esto, si ese, si esa, si hay, si hubiera, si ya, si aún, si todavía, si todo, si algo
    si alguien, si algún, si alguna, si mi, si tu, si su, si usted, si eres, si tienes, si tiene, si tienen, si ves
    si acaso, si a, si al, si en, si de, si por, si para, si hace falta, si sigue, si falla, si llega, si existe
    si queda, si sale, si pasa, si necesita, si necesitas, si quiere, si quieren, si puede, si pueden, si funciona
    si encuentras, si lees, si sabes, si crees, si hoy, si mañana, si falta, si cuesta, si resulta, si procede
    si corresponde, si coincide, siempre que, siempre y cuando, en caso de, en caso de que, a menos que, mientras
    en cuanto, una vez que, hasta que, si son tan amables, si es tan amable
  that: que, q, dice que, pide que, si no, si se, si lo, si le, si les, si te, si me, si nos, si yo, si ella, si ha
    si han, si has, si he, si tengo, si puedo, si debo, si debería, si hago, si quiero, si conviene, si hay que
    si vale, saber si, no sé si, me pregunto si, a ver si, solo si, por si, y si, pero si, como si, depende de si, cuyo
    cuya, cree que, crees que, creen que
  because: porque, pq, xq, ya que, puesto que, dado que, debido a
  before: antes, antes de, antes de que, antes del
  after: después de, después de que, después del, tras, luego de
  so that: para que, de modo que, de forma que, a fin de que
  i: yo, tengo, estoy, soy, voy, voy a, acabo de, pienso, suelo, iba a, quise, pude, tuve que, estuve, fui, yo mismo
    yo misma, creo, espero, estoy pensando en, decidí, escribo para, lamento, me complace, me alegra, olvidé, olvidé de
    intenté, logré, preferí, pensaba, prometí, podré, quedo
  we: nosotros, nosotras, tenemos, estamos, somos, vamos a, acabamos de, esperamos, solemos, pensamos, escribimos para
    lamentamos, nos complace, nos alegra, tenemos el placer de, pudimos, podremos, procederemos a, hemos procedido a
  he: lo, le, les, te, se, os, va a, acaba de, suele, quiere, puede, pudo, quiso, intentó, piensa en, necesita, desea
    decidió, prometió, alguien, tuvo que, podrá, podrán, logró, olvidó, pidió, es posible, es para, sirve para
    botón para, enlace para
  she: ella
  they: ellos, ellas, van a, acaban de, quieren, pueden, suelen
  was: fue, fueron, era, eran, estaba, estaban, sido, ayer, anoche, anteayer, la semana pasada, sin querer, por error
  has: he, ha, has, han, hemos, había, habían, habrá, haya, hayas, hayan, hubiera, haber, ya
  i can: puedo, podemos, ¿debo, ¿debería, ¿debemos, ¿deberíamos, ¿tengo que, ¿hay que, ¿hace falta, ¿conviene
    ¿es necesario, quieres que, quiere que, querés que, deseas que, desea que, te gustaría que, le gustaría que
    prefieres que, te propongo, le propongo, te recomiendo, le recomiendo, te parece si, te parece bien si
    te parece bien que, le parece bien que, ¿procedo a, ¿procedo con, me autorizas a, ¿es seguro, ¿es buena idea
    te recomiendo que, le recomiendo que
  if you like: si quieres, si querés, si lo deseas, si lo desea, si te parece, si le parece, si lo prefieres
    si prefieres
  what: ¿qué, ¿y qué, ¿de qué, ¿a qué, ¿en qué, ¿con qué, ¿para qué, ¿hay, qué tal, qué pasa, qué pasó, qué onda
  which: cuál, cuáles
  who: quién, quiénes
  when: cuándo
  where: dónde, adónde
  why: por qué
  how: cómo, cuánto, cuánta, cuántos, cuántas
  tell me: dime, dígame, decime, dinos, dímelo, decirme, me dices, me digas, cuéntame, avísame, avíseme, avísanos
    avisarme, me avisas, infórmame, contéstame, respóndeme, hazme saber, házmelo saber, indícame, quiero saber
    quisiera saber, necesito saber, me gustaría saber, sabes, dime si, avísame si, quiero saber si, sabes si
    pregúntame, consúltame
  the: el, la, los, las, lo de, lo del
  a: un, una, unos, unas, otro, otra, algún, alguna, algunos, algunas, cualquier
  this: este, esta, estos, estas, ese, esa, esos, esas, aquel, aquella, dicha, dichos, dichas
  this one: este mismo, esta misma, este primero, esta primero, este también, esta también
  mine: el mío, la mía, el nuestro, la nuestra
  my: mi, mis
  your: tu, tus, vuestro, vuestra, vuestros, vuestras
  his: su, sus
  our: nuestro, nuestra, nuestros, nuestras
  all: todo, toda, todos, todas
  every: cada
  both: ambos, ambas, los dos, las dos
  of: de, del, por, sobre, acerca de, respecto a
  from: desde, de parte de
  to: a, al, hacia, hasta, con
  in: en, dentro de, entre, durante, mediante
  for: para, pa
  it: eso, esto, ello, aquello, ¿lo
  me: me, conmigo
  us: nos
  there: ahí, allí, allá
  is: es, son, están, ser, sea, sean, será, serán, sería, estar, estará
  aye: sí, va, bueno, sale, listo, ya está, sale y vale
  yes: sip, sii, siii, claro que sí, que sí, afirmativo, sí por favor, sí porfa, sí gracias, sí claro, eso es, así es
    sipi, sí señor, sí dale, sí adelante, obvio que sí
  ok: vale, oki, okey, órale
  alright: claro, venga, dale, perfecto, genial, correcto, exacto, está bien, muy bien, estupendo
  of course: por supuesto, desde luego, cómo no
  go ahead: adelante, procede, proceda, de acuerdo, dale pues, confirmo, lo confirmo, tira p'alante, dale nomás
    dale no más, hágale pues, métele nomás, luz verde, tú dale, venga va, va que va, ándale, tira millas, vamos allá
  sounds good: me parece bien, me parece perfecto, suena bien, me vale, me sirve, me parece genial
    me parece estupendo, suena genial, suena perfecto, me late, me cuadra, me viene bien, por mí bien, por mí vale
    por mí perfecto
  never mind: déjalo, olvídalo, cancela eso, da igual, déjalo estar, déjalo así, cambié de opinión
    he cambiado de opinión, he cambiado de idea
  wait: espera, esperá, espere, espérate, un momento, aguanta, detente, ¡para, para ya
  afterwards: más adelante, más tarde, en adelante, por adelantado
  first: primero, primera, primer, primeros, primeras, el primero, la primera
  second: segundo, segunda
  third: tercero, tercera, tercer
  fourth: cuarto, cuarta
  fifth: quinto, quinta
  last: último, última, últimos, últimas
  two: dos
  three: tres
  four: cuatro
  five: cinco
  twice: dos veces
  again: otra vez, de nuevo, nuevamente, una vez más
  too: también
  same: lo mismo
  now: ahora, ahora mismo, ahorita, ya mismo
  according to: según, conforme a, de acuerdo con, de acuerdo a, siguiendo, con lo que dice, con lo que diga
    con lo que pone, con lo que pide
  accordingly: en consecuencia, como corresponda
  based on: basándote en, a partir de, en base a, con base en, en función de
  as described: como dice, como indica, como se indica, como pide, tal como dice, tal como pide
  following: siguiente, siguientes
  not working: no funciona, no funcionan, no me funciona, no va, no me va, no arranca, no me arranca, no carga
    no me carga, no compila, no anda, dejó de funcionar, ha dejado de funcionar, da error, me da error, sigue fallando
  is broken: está roto, está rota, está caído, está caída, está fallando, están fallando, se ha roto, se cae
    llegó roto
  is full: está lleno, está llena
  is slow: está lento, está lenta, va lento, va muy lento
  never arrived: no ha llegado, no me ha llegado, no llegó, no me llegó, nunca llegó
  fails: falla, fallan, falló
  says: dice, dicen, dijo, dijeron, pone, dicho
  thanks: gracias, muchas gracias, mil gracias, grax, gracias por, gracias de antemano, agradezco, agradecemos
  hello: hola, buenas, buenos días, buenas tardes, buenas noches, buen día
  dear: estimado, estimada, estimados, estimadas, querido, querida
  regards: saludos, un saludo, un abrazo, atentamente, cordialmente, reciba un cordial saludo
    recibe un cordial saludo, le saluda, quedo a la espera, quedo atento, quedo atenta, cuídate, que tengas, que tenga
    hasta luego, no dudes en contactarnos, no dude en contactarnos, no dudes en escribirme, no dudes en escribirnos
    no dudes en, no dude en, no dude en ponerse en contacto, no dudes en ponerte en contacto, disculpe las molestias
    disculpa las molestias, disculpen las molestias, no te preocupes, no se preocupe, no hay problema, no pasa nada
    buen viaje, buen provecho, felices fiestas, feliz fin de semana, buen finde, que te mejores
  today: hoy
  tomorrow: mañana
  yesterday: de ayer, de anoche, de la semana pasada
  previous: anterior, anteriores, previo, previa, previas, previos
  above: arriba
  below: abajo
  new: nuevo, nueva, nuevos, nuevas
  important: importante, importantes
  urgent: urgente
  unread: no leídos, no leído, sin leer
  unpaid: sin pagar, por pagar
  january: enero, ene
  february: febrero
  march: marzo
  april: abril, abr
  may: mayo
  june: junio
  july: julio
  august: agosto
  september: septiembre, setiembre
  october: octubre
  november: noviembre
  december: diciembre, dic
  attention: atención
  maybe: no lo sé, déjame pensarlo, lo pensaré, me lo pienso, quizá, quizás, tal vez
  keep: sigue, siga, siguen
  -: ¿le, ¿les, ¿se lo, usted, ustedes, ud, vos, ti, oye, pues, así, aquí, acá, muy, más, menos, solo, solamente, tan
    tanto, además, siempre, aún, todavía, casi, bien, mal, hay, tiene, tienes, tienen, ante, bajo, contra, cerca, fuera
    mejor, mejores, simplemente, inmediatamente, cuanto antes, lo antes posible, sin falta, sin demora, no importa
    nada más, no más, no solo, es decir, o sea, así que, más que, falta, faltan, queda, quedan, llega, llegan, viene
    vienen, parece, existe, existen, salen, cuesta, cuestan, aparece, contiene, gusta, encanta, depende, ocurre, sucede
    resulta, vence, caduca, dura, significa, funciona, sirve, sobra, interesa, trata, entra en vigor, hace, hacen
    puedes consultar, puedes leer, puedes encontrar, puede consultar, puede leer, puede encontrar, buena, grande, breve
    pequeña, próxima, misma, mucha, muchas, varias, pendiente, posible, generales, laborales, locales, señales, público
    activa de, vacía de, media, automática, automáticas, automático, inválida, inválido, entrada, entradas, salvo que
    llamado, informales, comité, parche, remate, meta, metas, mate, botas, armas, extra, extras, copias de, está lista
    está limpia, está vacía, está activa, está llena de, orden del día, corre prisa, ley, leyes, pasado, pasada
    pasados, pasadas, pase lo que pase, uy, ay, eh, mmm, jaja, ojo, sr, sra, srta, señor, señora, paga extra, se habla
    se toma, se lleva, diseño, eres, ir, mío, mía, míos, año, años, lo de siempre
  go with: opto por
  go with the first: me quedo con el primero, me quedo con la primera, vamos con el primero, vamos con la primera
    que sea el primero, que sea la primera, prefiero el primero, prefiero la primera, dale con el primero
    dale con la primera
  go with the second: me quedo con el segundo, me quedo con la segunda, vamos con el segundo, vamos con la segunda
    que sea el segundo, que sea la segunda, prefiero el segundo, prefiero la segunda, dale con el segundo
    dale con la segunda
  go with the third: me quedo con el tercero, me quedo con la tercera, vamos con el tercero, vamos con la tercera
    que sea el tercero, que sea la tercera, prefiero el tercero, prefiero la tercera, dale con el tercero
    dale con la tercera
  perfect: fenomenal, bárbaro, de diez, de lujo, buenísimo, chévere, joya
  agreed: trato hecho
  the cheaper: el más barato, la más barata, el más económico, la más económica
`;
