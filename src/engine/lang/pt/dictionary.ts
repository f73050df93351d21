// Stems, which take the endings of verbs and nouns.
export const dictionary = `abord abraç absolut academi acessóri acident acim acolh acontec acord acostum acredit acumul acus
  adequ adepto adiant adicional adicionais administração administrativ admir admit adoção ador adot adult advog aére aeroport
  afast afet afinal afirm agênci ágil agrad agradecimento agrup águ aguent agend ajust alarm alcanç alegr alegri além alemã
  alemanh alergi alfândeg algo aliás aliment almoç aloj alt alternativ altur alun amarel amável ambient âmbit ameaç amig amizad
  amor amostr análise analist and andar animal animais anim aniversári ano antecedênci antig anual anuais aparec aparelh
  apartament apelid apesar aplicação aplicações aplicativ apoi aposent apost apreci aprend apropri aprovação aproxim aquisição
  áre argument armári armazém arquitet arquitetur arranj arroz art artist árvor aspect aspet assegur assemblei assessor assist
  assistênci associação assum atenção atendiment atent ating atitud atividad actividad ator atrás atras através atriz atu atual
  atuais actual audiênci auditor auditori auditóri aul ausênci ausent autocarr automóvel autor autoridad autorização auxiliar
  auxíli avanç avari avenid avião avô azul bagagem bairr balanç balcão bancári band banh banheir bar barat barc barulh bas básic
  bast bastant bat bateri beb bebid beij bel belez benefíci beneficiári bem-vind biciclet bilhão bloc boc bol bols bom bons
  bonit bônus botão botões braç branc brasil brasileir brev brinc brind cab cabeç cabel cachorr cade cadeir cadern café cai caiu
  cair caix calç calm calor cam câmar câmer caminh caminhão camis campanh candidat candidatur cans cant capacidad capaz capital
  capítul característic carg carinh carn carr carreir carteir cas casament catálog categori catorze caus celebr cem cen cenári
  cent centav cêntim centr central cerc cert certez certific cervej céu chá chão chat chef cheg chegu chei chocolat chor chov
  chuv cicl cidad cidadão ciênci cient científic cim cinem cinquenta circul circunstânci civil claramente class cláusul clim
  clínic club cobertur cois colabor coleção colégi colh com combin combóio combustível comerci comercial comerciais comid
  comissão companhi compatível competênci complex complic component comport compreend compreensão compromet comprov computador
  comum comuns comunicação comunidad conceit concentr concert conclusão concord concorrênci concorrent concret concurs condição
  condições condomíni conduz conexão confi confianç confidencial confirmação conflit confort confund confus confusão congress
  conhec conjunt consciênci consegu conselh consequênci const constant construção consultor consultori consum consumidor cont
  contabilidad contabilist contador contag content conter context contrári contribu control convenient convenc convers convêni
  coordenador cop cor coração cordial cordiais corp corporativ corredor correção corrent correspond corret cort cost costum
  cozinh cresc crianç criativ cris critéri crític cronogram cruz cuj culp cultur cultural curios currícul curs curt cust dad
  dan danç daqui debat décad decid decisão decisões declar decor decorr dedic defend defes definição definitiv deit delicios
  demais demand demasiad demiss demor demonstr dent dentist dentro departament depend depress desafi desaparec descans
  desconhec desc desej desempenh desenh desenvolvedor desist despedid desport destin detalh determin devagar devid dez dezena
  dezoito di dia diant diári dic diferent difícil difíceis dificuldad digital digitais direção direit diret diretor diretori
  dirig disc discord discurs discussão discut disponível disponibilidad dispos disposição dispositiv distânci distint distribu
  divers divert dívid divid divisão dobr doc documentação doenç doent doméstic domin doming domíni dor dorm doutor doze dur
  duração duvid ecrã economi económic econômic edição edifíci editor educ efeit efetiv eficaz eficiênci eficient eleição
  element elétric eletricidad eletrónic eletrônic elev elogi embalagem embarc embarqu emergênci emissão emoção empreg empres
  empresarial emprest empréstim encant encarg ench energi enfim enfrent engan engenheir engenhari enorm ensin entend entidad
  entretanto entrevist envolv époc equilíbri equipament err escol escop escritóri escur escut esforç esgot espaç espanh espanhol
  especial especiais especialist espécie específic esper esperanç esport espos esquem esquerd esquin essencial est estabilidad
  estação estacion estad estadi estági estagiári estatístic estável esteja esteve estil estim estimativ estiver estrad
  estrag estrangeir estranh estratégi estratégic estrei estrel estrutur estudant europ europeu eventual evidênci evident
  evolução exam exat exced excelent exceção excess exclusiv execução executiv exercíci exist êxit expectativ expedient
  experiênci expir explicação exposição express extens exterior extern extra extrat extrem fábric fabricant fácil fáceis facilidad
  facilit faculdad faix fal falh fals falt famíli familiar famos fantástic farmáci fas fat fact fator favorável fé feir feliz
  felizes felicidad féri feriad ferrament ferr fest fic fiqu fich figur fil filh filial film fim fins final finais finalidad
  financeir financi finanç firm fiscal fiscais físic flexível flor flux foc fog folg fom font forç form formal formação fórmul
  fort fórum fotografi frac franç francês fras fraud frent frequênci frequent fresc fret fri fronteir frut fum função funções
  funcion funcional funcionalidad fund fundamental futebol futur ganh gar garagem garant garanti garraf gás gasolin gast gat
  gavet gel gent gentil geral gerais gerênci gerent gestão gestor ginási global gol golp gost govern graç gráfic gramátic grand
  grátis gratuit grau grave grev grip guerr gui habilidad hábit habitual hav haja hesit higien hipótes históri homem homens honr
  hor horári horrível hospital human humor idad ide idei ideal identidad idiom igrej igual iguais ilh imediat imens imobiliári
  imóvel imóveis impact imped implic importânci impossível impost impressão impression impressor imprevist incapaz incêndi
  incident inclusive incomod incomplet inconvenient incorret incrível independent índic indisponível individual indústri
  inesperad infantil infeliz infelizmente inferior influênci informátic infraestrutur inglês ingredient iniciativ inov inquilin
  inscrição inscrições inscrit insist inspeção instalação instalações instant instituição institut instrument insuficient
  integr inteir inteligent intenção intens interess interessant interface interior intern internacional interpret interrupção
  interval intervenção introdução inútil invern investidor irmã irmão itinerári janel jant jardim jeit joelh jog jogu jornal
  jornad jovem jovens juiz junt jur jurídic just justiç justific laboratóri lad lament lanch lanç larg lav lazer legal legais
  lei leit leitor leitur lembr lembranç lent letr lev levant liberdad licenç líder lider lig limit limpez lind língu linguagem
  líquid lisbo livr local locais localização lógic logístic logotip loj long lot lucr lugar lut luz madeir mãe mães maior
  maiori mal maneir manhã manifest manual manuais manutenção mão mãos map máquin mar maravilh maravilhos margem marid mass
  matemátic material materiais máxim mecânic médi mediante medicament médic medid med mei melhori memóri menin menor mensal
  mensais ment merc mercad mercadori merec mês meses mesm métod metr métric metad mil milhão milhões mínim ministéri minut
  missão mist mistur mobili mod modalidad modern moed moment mont montanh mor morr mort motiv motor motorist móvel móveis
  mulher mult múltipl mund mundial municipal museu músic nacional nacionais nad nasc natal natural naturez necessári
  necessidad necessit negativ negóci negoci nervos net nev nível níveis noit nom normal normais nort not notíci nove noventa
  novidad nuvem numeros objetiv objet obr obrig obrigatóri obtid óbvi ocasião ocorr ocup oest oferec oficial oficiais oficin
  oitenta oito oitav ônibus onze opcional oper operacional opinião opiniões oportun oportunidad ordem organização orgulh orient
  origem ótim outon ouv ouç paciênci pacient padrão padrões pai pais país paisagem palavr palestr painel pão papel papéis par
  parabéns parad parágraf paralel parâmetr parceir parceri parcial parec pared parqu part particip particular partid páscoa
  pass passageir passaport passe passei patrão paz pé pedr peix pel pen pendent pens pequen perceb percentag percentagem
  percentual percurs perd perc perfeit perig perigos períod permanec permanent pern perspectiv perspetiv pertenc pes pessoal
  pessoais pilot pint pior piscin pis plac plan plane planej plant plástic plataform plen pobr pod poder políci polític pont
  pontual população popular porcentagem port portal portanto portátil portugal portugues posição positiv poss possibilidad
  possível possíveis possu possui postal posterior potencial pouc poup pov praç prai prat prátic praz prazer precis prédi prefer
  preferênci prefir preju prejuíz prémi prêmi prend preocup presenç presencial president press pressão prest pret pretend prev
  prevenção previsão previst prim primaver principal principais princípi privacidad privad problem proced procediment produt
  produtividad produz professor profissão profissional profissionais profund progress promess promet promoção promoções pront
  propósit propriedad própri proteção proteg protocol prov provável provavelmente provisóri provoc próxim publicidad pud pur
  quadr qualidad quantidad quarenta quart quebr qued queij queim quent quer quilo quilómetr quilômetr quint quinze quinzen
  rádi rapaz rapid rar razão razões reação realidad reais recebi receb receit recent receção recepção reclam reconhec record
  recorr recurs red redução refeição referênci refer referent reflet reforç reform região regiões regional regress regular
  regulament relação relações relacion relativ relevant relógi remédi remot rend rent repent represent requer requisit
  residênci resolução respeit responsável responsáveis responsabilidad rest restant restaurant result retorn revisão revist
  ric rio rir risc ritm rodovi rot roteir rotin roub roup ru rua ruim rum sábad sab saib sabor sac saíd sai sair saiu sal
  salão satisfação satisfeit saudação saudações saudad saúd sec secção seção secretári secretari sector setor sed segund
  segur seguranç seis seleção sel seman semanal semelhant semestr semin senão senh senhor sensação sensível sent sint separ
  sequênci sendo séri serv serviç sessão sessões sessenta setenta sétim sext signific significativ silênci simpátic simpl
  sinal sinais sincer sintom situ sobrenom sobretudo social sociais sociedad sofr sol sólid solução soluções som sonh sorris
  sort sozinh suav subid sucess suficient sugestão sugestões suj sujeit sul super superior supermercad supervisor suport supost
  surg surpres suspeit sustent tal tais talent tamanh tard táxi teatr tecl teclad técnic tecnologi tel televisão tem temp
  temperatur temporad temporári tendênci tentativ teori terç term terminal terr terren terrível tet tio tia típic tip titular
  tiver toalh toc toqu tom tonel top torn torc total totais trabalh tradição tradicional tradução tráfeg trajet tranquil
  transform trânsit transport transtorn trás trav trech trein trem treze trimestr trimestral trinta trist turism turist turm
  turn últim únic união universidad urban urgênci usual útil úteis vag val vantagem vantagens vari variável variedad vazi
  veícul velh velocidad venc vendedor vent verão verd verdad vergonh vermelh vest vez vezes vi via viaj viável vid vídeo vidr
  veio vier vigênci vigor vil vind vinh vinte vir virtual visão visível vist vitóri viv vizinh volt volum voluntári vontad vot
  voz zon`;
