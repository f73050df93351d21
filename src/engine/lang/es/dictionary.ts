// Stems, which take the endings of verbs and nouns.
export const dictionary = `
  abandon abarc abog abogad abord abraz abrig absolut abstract abuel abund aburr abus academi acced accesori accident
  aceit aceite aceituna acept acerc aciert acog acompañ acontec acord acostumbr actitud actividad actor actriz actu
  actual acud acuerd acumul acus adecu adicional administr administrativ admir admit adopt aduan aduana adult advert
  advertenci adviert aeropuert afect afirm afortun agenci agot agrad agradec agreg agu aguacate ahorr air ajen ajo
  alarm albañil alcald alcanc alcanz alegr alemani alemán alergi alergia algo aliment almacén almendra almorz almuerz
  aloj alrededor alt alternativ altur alumn alérgeno amable amarill ambient amenaz amig amistad amor analist anch and
  andamio anim animal aniversari antelación antemano anticip antigu anual análisis aparat aparc aparec apart apartament
  apellid apenas apertur aplicación aport apost apoy apreci aprend apropi aproxim argument arquitect arquitectur arroz
  art artist ascensor asegur aseguradora asesor asesorí asimismo asist asistenci asoci aspect asum atención atent
  atractiv atún audienci auditiv auditor auditorí aul aun ausenci ausent aut autobús autor autoridad auténtic autónom
  auxiliar avanc avanz avenid averí avería avión azul azulejo azúcar aére añ bacalao bail baj balanc bancari banquete
  barat barbería barc barri bas bast bastant basur baterí bautiz bautizo bañ beb bebid bebida bec bell benefici
  beneficiari bes bici biciclet bienestar bienvenid blanc bloqu boc bocadillo bod boda bodega bols bolsill bonit bord
  bosqu botell botella botón braz brev brill brind buen buffet básic ca cab caball cabez cabl caden café caj cajer
  caldera calefacción calidad calient call calm calor cam camarer camarero camin camionet camioneta camis camiset
  camión campañ canción candidat cans cant capaces capacidad capacit capaz capital capítul car característic cariñ carn
  carne carnicer carnicería carpintero carr carrer carreter cartel carter cartuch carácter cas caser casual categorí
  catorce catálog caus caíd cebolla celebr cemento cen centr central cercan cerdo cero cerrajero certific cervez
  cerveza champiñón chic chocolat chocolate cicl ciel cien cienci cient científic ciert cifr cin cincuenta circul
  circunstanci ciudad ciudadan civil claramente claridad clas clim cláusul clínic clínica cobertur coch cocin cocinero
  cog coincid col colabor colección colegi color com comedor comerci comercial comet comid comisión comodidad
  compatible compañí competenci competidor complej complement complic component comport compr comprend comprensión
  comprobant compromet compromis comput comunidad común concentr concept conciert conclu conclusión concluy concret
  concurs condición conduc conductor conexión conferenci confi confianz confidencial conflict conform confund confusión
  congres conjunt conoc conozc conscient consecuenci consej consider consist const constant construcción consultor
  consum consumidor cont contabilidad contable contador conten contenedor content context continuación contraoferta
  contrari contribu contribuy control convenc conveni convenient convers convocatori coordinador corazón cordero
  cordial corporativ corrección correct correduría correspond correspondient corrient cort cortesí cos cost costumbr
  cotidian creativ crec crisis criteri cronogram crucero cruz crític cuadr cuadrante cualquier cuarenta cubiert cubr
  cuchara cuchillo cuent cuerp cuestión cuid culp cultur cultural cumple cumpleaños curios curs cálid cámar céntim
  cómod dañ deb debat decid decisión declar decor dedic defect defectuos defend defens definitiv degustación delant
  delicios demand demasiad demor demostr demuestr demás dentist dentista dentro departament depend deport deportiv
  derech desafí desaparec desayun desayuno descans desconoc descubiert descubr dese despacio despedid despiert destin
  detall deterior determin detrás deud diari dibuj diciendo diez diferent dificultad difícil digital diner direct
  directiv director dirig disc discurs discusión discut diseñ dispon disponibilidad disponible disposición dispositiv
  distanci distint distribu distribución distribuidor divers divert divid división doble doce doctor document
  documental dolor domin domingo domini doméstic dorm dormitori dud dulc dur duración débil décad dí ech economí
  económic edad edición edifici editor educ efect efectiv eficaz eficienci eficient ejecución ejecutiv ejercici
  elección electricidad electricista electrónic elegant elev eléctric embal embarqu emergenci emisión emocion emple
  empres empresarial encant encim encuest energí enfad enferm enfermedad enfermer enfoc enfoqu enfrent enorm ensalada
  ensay enseguid entend enter entidad entiend entorn entren entretanto entrevist equipaj equipaje equipamient equivoc
  error escas escen escenari escolar escritori escuch escuel esencial esfuerz espaci españ español especial especialist
  especific específic esper esperanz esquem esquin est estabilidad estable estación estadístic estanci estantería estil
  estim estrategi estratégic estrech estrell estren estructur estudiant estuv estándar etap europ europe eventual
  evidenci evident evolución exact examen exced excelent excepcional excepción exces exclusiv excursión exist exitos
  expectativ expedient experienci experiment expert expir exposición expres extensión exterior extern extranjer
  extraordinari extrañ extrem fabricant facilidad factor factur fall fals falt famili familiar famos fantástic farmaci
  farmacia fas favor favorit fe felices felicidad feliz feri ferretería festiv fiable fich fiebre fiest figur fin final
  financi financier finanz fiscal fisioterapia flexible flor floristería flot fluj fond fontanero for form formal
  format fotografí fracas franci francés fras fraud frecuenci frecuent frent fresa fresc frijol fronter frut fruta
  frutería frí fueg fuent fuert fuerz funcion funcional funcionalidad función fund fundamental furgoneta futur fábric
  fácil físic fórmul fútbol galleta gamba gan gananci garaj garantiz garantí garbanzo gas gasolin gasolinera gast gat
  general generos gerenci gerent gestión gestor gestoría gimnasi global gluten gobiern golp grad gram gran grand gratis
  gratuit grav grifo grip gripe gris grit gráfic guap guardería guerr gust guí habil habilidad habit habitual habl
  haciend hall hambr harina hará harán haré haría helado herman hermos herramient herramienta hij hipotec histori
  históric hogar hombr honor honorari hor horari horn horno horrible hospital huelg huev huevo human humor ide ideal
  identidad idiom iglesi igual ilusión impact imped impid implic importanci imposible imprenta impres impresión
  impresor imprevist impuest impuls incapaz incendi incident inclus incomplet inconvenient incorrect increíble incómod
  independient individual industri industrial inesperad infantil inferior influ informativ informátic infraestructur
  ingenier ingenierí inglés ingredient inicial iniciativ inmediat inmobiliari inmuebl innov inquilin inscripción insist
  inspección instanci instant institución institut instrument insuficient integr inteligent intención intens interes
  interesant interfaz interior intern internacional interpret interrump interrupción interven interés introducción
  inversión inversor inviern inútil isl itinerari iva izquierd jamón jardinero jardín jef jornad joven jubil jueg
  jueves jug jugo juguet juici junt jurídic just justici justific juzg jóvenes kilo laboral laboratori laboratorio
  lactosa lad ladrillo lament larg lav lavandería lección lech leche lechuga lector lectur legal lej lengu lenguaj lent
  lenteja letr levant libertad libr licenci liger limit limpiez limón lind litr llam lleg llegu llev llor llov lluev
  lluvi local logo logotip logr logístic luces lueg lugar luj lunes luz lámpar líder líne lógic mader madr maestr
  magnífic mal malet maleta mamá man maner manifest mantel mantelería mantequilla manual manzana map mar maravillos
  margen marid marisco martes mascot matemátic materi material matrimoni mayor mayorí maíz mecánic mecánico medi
  mediant medicament medicamento medicin medid mediodía memori menor mensual ment menud menú mercad mercancí merec
  merienda mes mesero metr mezcl mied miel mil millón ministeri minut mirad misión mism mitad miércoles mod modalidad
  modern molest molesti moment moned monitor mont montañ montón mor mostrador motiv motor much mud mudanz mudanza muebl
  muert mujer mult mund mundial municipal municipi municipio muse máquin máxim médic métod métric mí mínim múltipl
  músic nac nacional naranja natural naturalez navidad necesari necesidad necesit negativ negoci negr nervios nev
  nevera niev nivel niñ noch nombr normal normativ nort not notari notici novedad noven noventa novi nub nueve numeros
  objet objetiv oblig obligatori obr obsequi obsolet obtuv obvi ocasión ochenta ocho octav ocup ocurr oest ofert
  oficial oficin ofrec ofrezc oj ojalá once opcional oper operativ opin opinión oportun oportunidad ordenador ordinari
  organism orgullos orient origen original oscur otoñ otr oíd oír pacienci pacient pact padr paella paisaj palabr pan
  panadero panadería panel pantall pantalón papel papelería papá par parad paralel parcial parec pared parej parqu part
  particip particular partid parámetr pas pasajer pasaport pasaporte pase pasill pastel pastelería patata paz país peaj
  pel peligr peligros peluquería películ pen pens pensión peor pequeñ perd perfect period periódic permanec permanent
  perr persist personal perspectiv pertenec pes pesc pescado pie piel piens pierd piez pilot pimienta pint pintor pis
  piscin piscina pist plac placer plan plane plant plante plat plataform plato play playa plaz plen plomero plástic
  plátano poblaci poc pod podr polic poll pollo polític popular porcentaj portal portátil posada pose posibilidad
  posición positiv postal posterior postr postre potencial potent precis prefer preferenci prefier premi prens preocup
  presenci presencial president presión prest pretend prev prevención previsión previst prim primaver principal
  principi pris privacidad privad probable problem proced procedent produc productiv productividad profesional profesor
  profund progres promedi promet promoción pront propi propiedad propin propuest propósit protección proteg protocol
  proveedur provinci provisional provoc práctic préstam próxim publicidad puebl puent puert puest punt puntual pur
  párraf pérdid póliz póliza qued quer querr queso quince quincen químic radi rar rat razon razón raíz reacción real
  realidad recepción recet receta recib recient recipient recién reconoc record recorr recurs red redes reducción refer
  referenci refier reflej reform refresc refrigerador refuerz regal regional región regres regular relacion relación
  relaj relativ relevant reloj remot rend rentable repart repas repent represent requer requier requisit resalt
  residenci resolución respect respet responsabilidad responsable rest restant restaurant result ret retir retorn
  revisión revist reír ric riesg ritm rob rodill roj romp rop rot rued ruid rut rutin rápid rí sab sabor sabr sal saldr
  salg salid salmón salsa salud salón san sanitari sartén satisfacción satisfech sec sección secretari sector secundari
  sed seguid seguimiento segur seguridad seis selección sell seman semanal semestr sencill sensación sensible sent
  separ seremos seri serv servici servilleta sesenta setenta sext señor señorit siendo sient siete sigl signific
  significativ silenci sill similar simpl simpátic sincer sindicat siquiera sirv situ situación sobr sobrin social
  sociedad sol solución son sonid sopa soport sorprend sorpres sorte sospech sospechos sostenible suav suced suci
  sucursal suert sueñ suficient sufr sugerenci sujet super superfici superior supermercad supervisor supon supong
  supuest sur surg sustitut suy sábado séptim síntom sólid tal talent tall taller tamañ tant tard tarta tas taxi teatr
  tech teclad tecnologí tecnológic tejado telefónic televisión tem temperatur temporad temporada temporal tempran ten
  tendenci tendr tenedor teng teorí terminal ternera terraz terraza terren terrible territori testig tiemp tiend tierr
  tint tip titular toall toalla toc tom tomate ton top torment torne tornillo tortilla total trabaj tradicional
  traducción traj tranquil transform transport trat trayect trece treinta tren trimestr trimestral trist tráfic trámit
  tránsit tubería turism turist tutorial tuv tuy técnic términ tí típic uniform universidad unión uno urban urgenci
  usual utilidad uva vacacion vacant vacun vacuna vajill vajilla val valios valor vamos van vari variable variedad vas
  ve veces vecin vegetarian vegetariano vehícul veinte velocidad ven venc vendedor vendimia vendr veng vent ventaj
  ventan veran verd verdad verdader verdur verdura vest vez viaj viajer vid viej vient viernes vigenci vigent vin
  vinagre vino virtual visible visión vist vital viv viviend vol volumen voluntad voluntari volv vot voz vuel vuelt
  vuelv ví vídeo yogur zanahoria zapat zapatería zon zumo ágil ámbit árbol áre época éxit índic únic útil
`;
