// Stems, which take the endings of verbs and nouns.
export const dictionary = `
  abord abraç absolut academi acessóri acident acim acolh acontec acord acostum acredit actividad actual acumul acus
  adepto adequ adiant adicionais adicional administração administrativ admir admit adoção ador adot adult advogad advog
  aére aeroport afast afet afinal afirm agênci agend ágil agrad agradecimento agrup aguent águ ajust alarm alcanç alegr
  alegri alemã além alemanh alergi alfândeg algo algodão aliás aliment almoç aloj alt alternativ altur alun amarel
  amável ambient âmbit ameaç amig amizad amor amostr análise analist and andar animais animal anim aniversári ano
  antecedênci antig anuais anual aparec aparelh apartament apelid apesar aplicação aplicações aplicativ apoi aposent
  apost apreci aprend apropri aprovação aproxim aquisição áre argument armári armazém arquitet arquitetur arranj arroz
  art artist árvor aspect aspet assegur assemblei assessor assist assistênci associação assum atenção atendiment atent
  ating atitud atividad ator atras atrás através atriz atuais atual atu audiênci auditor auditori auditóri aul ausênci
  ausent autocarr automóvel autor autoridad autorização auxiliar auxíli avanç avari avenid avião avô azul bagagem bairr
  balanç balcão bancári band banh banheir barat bar barc barulh bas básic bastant bast bat bateri beb bebid beij bel
  belez bem-vind beneficiári benefíci biciclet bilhão bloc boc bol bols bom bonit bons bônus botão botões braç branc
  brasil brasileir brev brinc brind cab cabeç cabel cachorr cade cadeir cadern café cai cair caiu caix calç calm calor
  câmar cam câmer caminhão caminh camis campanh candidat candidatur cans cant capacidad capaz capital capítul
  característic carg carinh carn carr carreir carteir cartóri casament cas catálog categori catorze caus celebr cem
  cenári cen centav cent cêntim central centr cerc cert certez certidão certific cervej céu chá chão chat chef cheg
  chegu chei chocolat chor chov chuv cicl cidadão cidad ciênci cient científic cim cinem cinquenta circul circunstânci
  civil claramente class cláusul clim clínic club cnpj cobertur cois colabor coleção colégi colh combin combóio
  combustível com comerciais comercial comerci comid comissão companhi compatível competênci complex complic component
  comport compreend compreensão compromet comprov computador comum comunicação comunidad comuns conceit concentr
  concert conclusão concord concorrênci concorrent concret concurs condição condições condomíni conduz conexão confianç
  confi confidencial confirmação conflit confort confund confusão confus congress conhec conjunt consciênci consegu
  conselh consequênci constant const construção consultor consultori consum consumidor contabilidad contabilist
  contador contag cont content conter context contrári contribu control convenc convêni convenient convers coordenador
  cop coração cor cordiais cordial corp corporativ correção corredor corrent correspond corret cort cost costum cot
  cozinh cpf cresc crianç criativ cris critéri crític cronogram cruz cuj culp cultural cultur curios currícul curs curt
  cust dad danç dan daqui debat décad decid decisão decisões declar decor decorr dedic defend defes definição definitiv
  deit delicios demais demand demasiad demiss demonstr demor dent dentist dentro departament depend depress desafi
  desaparec descans desc desconhec desej desempenh desenh desenvolvedor desist despedid desport destin detalh determin
  devagar devid dez dezena dezoito dia diant diári dic di diferent difíceis difícil dificuldad digitais digital direção
  direit diret diretor diretori dirig disc discord discurs discussão discut dispens disponibilidad disponível dispos
  disposição dispositiv distânci distint distribu divers divert divid dívid divisão dobr doc documentação doenç doent
  doméstic domin doming domíni dor dorm doutor doze duração dur duvid económic econômic economi ecrã edição edifíci
  editor educ efeit efetiv eficaz eficiênci eficient eleição element elétric eletricidad eletrónic eletrônic elev elogi
  embalagem embarc embarqu emergênci emissão emoção empreg empresarial empres emprest empréstim encant encarg ench
  energi enfim enfrent engan engenhari engenheir enorm ensin entend entidad entretanto entrevist envolv époc equilíbri
  equipament err escol escop escritóri escur escut esforç esgot espaç espanh espanhol especiais especial especialist
  espécie específic esperanç esper esport espos esquem esquerd esquin essencial estabilidad estação estacion estad
  estadi estagiári estági estatístic estável esteja est esteve estil estimativ estim estiver estrad estrag estrangeir
  estranh estratégic estratégi estrei estrel estrutur estudant europeu europ eventual evidênci evident evolução exam
  exat exceção exced excelent excess exclusiv execução executiv exercíci exist êxit expectativ expedient experiênci
  expir explicação exposição express extens exterior extern extra extrat extrem fabricant fábric fáceis fácil facilidad
  facilit fact faculdad faix fal falh fals falt familiar famíli famos fantástic farmáci fas fat fator favorável fé feir
  felicidad felizes feliz feriad féri ferrament ferr fest fic fich figur fil filh filial film fim finais final
  finalidad financeir finanç financi fins fiqu firm fiscais fiscal físic flexível flor flux foc fog folg fom font forç
  formação formal form fórmul fort fórum fotografi frac francês franç fras fraud frent frequênci frequent fresc fret
  fri fronteir frut fum função funcional funcionalidad funcion funções fundamental fund futebol futur ganh garagem
  garant garanti gar garraf gás gasolin gast gat gavet gel gent gentil gerais geral gerênci gerent gestão gestor ginási
  global glúten gol golp gost govern graç gráfic gramátic gram grand grátis gratuit grau grave grev grip guerr gui
  habilidad hábit habitual haja hav hesit higien hipótes históri homem homens honr horári hor horrível hospital human
  humor iban idad ideal ide idei identidad idiom igrej iguais igual ilh imediat imens imobiliári imóveis imóvel impact
  imped implic importânci impossível impost impressão impression impressor imprevist incapaz incêndi incident inclus
  inclusive incomod incomplet inconvenient incorret incrível independent índic indisponível individual indústri
  inesperad infantil infeliz infelizmente inferior influênci informátic infraestrutur inglês ingredient iniciativ inov
  inquilin inscrição inscrições inscrit insist inspeção instalação instalações instant instituição institut instrument
  insuficient integr inteir inteligent intenção intens interessant interess interface interior internacional intern
  interpret interrupção interval intervenção introdução inútil invern investidor irem ir irmã irmão itinerári iva janel
  jant jardim jeit joelh jog jogu jornad jornal jovem jovens juiz junt jurídic jur justiç justific just laboratóri lad
  lament lanch lanç larg lav lazer legais legal lei leit leitor leitur lembranç lembr lençóis lençol lent letr levant
  lev liberdad licenç lider líder lig limit limpez lind linguagem língu líquid lisbo litr livr locais localização local
  lógic logístic logotip loj long lot lucr lugar lut luz madeir mãe mães maiori maior mal maneir manhã manifest manuais
  manual manutenção mão mãos map máquin maravilh maravilhos margem marid mar mass matemátic materiais material máxim
  mecânic mediante medicament médic medid médi med mei melhori memóri menin menor mensais mensal ment mercad mercadori
  merc merec meses mesm mês metad métod métric metr milhão milhões mil mínim ministéri minut missão mist mistur mobili
  modalidad modern mod moed moment montanh mont mor morr mort motiv motorist motor móveis móvel mulher múltipl mult
  mundial mund municipal municípi museu músic nacionais nacional nad nasc natal natural naturez necessári necessidad
  necessit negativ negoci negóci nervos net nev nif níveis nível noit nom normais normal nort notíci not nove noventa
  novidad numeros nuvem objetiv objet obrigatóri obrig obr obsolet obtid óbvi ocasião ocorr ocup oest oferec oficiais
  oficial oficin oitav oitenta oito ônibus onze opcional operacional oper opinião opiniões oportunidad oportun ordem
  organização orgulh orient origem ótim ouç outon ouv paciênci pacient padrão padrões painel pai paisagem pais país
  palavr palestr pão papéis papel parabéns parad parágraf paralel parâmetr parceir parceri parcial parec pared par
  parqu particip particular partid part páscoa passageir passaport passei passe pass patrão patrocíni paz peix pel
  pendent pen pens pé pequen perceb percentagem percentag percentual perc percurs perd perfeit perigos perig períod
  permanec permanent pern perspectiv perspetiv pertenc pes pessoais pessoal pilot pint pior piscin pis plac planej
  plane plan plant plástic plataform plen pobr poder pod políci polític pont pontual população popular porcentagem
  portal portanto portari portátil portes port portugal portugues posição positiv possibilidad possíveis possível poss
  possui possu postal posterior potencial pouc poup pousad pov praç prai prátic prat prazer praz precis prédi
  preferênci prefer prefir prejuíz preju prémi prêmi prend preocup presencial presenç president pressão press prest
  pretend pret prevenção previsão previst prev primaver prim principais principal princípi privacidad privad problem
  procediment proced produtividad produt produz professor profissão profissionais profissional profund progress promess
  promet promoção promoções pront propósit propriedad própri proteção proteg protocol provavelmente provável provisóri
  provoc prov próxim publicidad pud pur quadr qualidad quantidad quarenta quart quebr qued queij queim quent quer
  quilómetr quilômetr quilo quil quint quinzen quinze rádi rapaz rapid rar razão razões reação reais realidad recebi
  receb receção receit recent recepção reclam reconhec record recorr recurs red redução refeição referênci referent
  refer reflet reforç reform região regiões regional regress regulament regular relação relacion relações relativ
  relevant relógi remédi remot rend rent repent represent requer requisit residênci resolução respeit responsabilidad
  responsáveis responsável restant restaurant rest result retorn revisão revist ric rio rir risc ritm rodovi roteir
  rotin rot roub roup rua ruim rum ru sábad sabor sab sac saib saíd sair sai saiu salão sal satisfação satisfeit
  saudação saudações saudad saúd seção secção secretari secretári sec sector sed segund segurador seguranç segur seis
  seleção sel semanal seman semelhant semestr semin senão sendo senhores senhor senh sensação sensível sent separ
  sequênci séri serviç serv sessão sessenta sessões setenta sétim setor sext significativ signific silênci simpátic
  simpl sinais sinal sincer sintom sint situ sobrenom sobretudo sociais social sociedad sofr sólid sol solução soluções
  som sonh sorris sort sozinh suav subid sucess suficient sugestão sugestões sujeit suj sul superior supermercad super
  supervisor suport supost surg surpres suspeit sustent tais talent tal tamanh tard táxi teatr teclad tecl técnic
  tecnologi televisão tel temperatur temporad temporári temp tem tendênci tentativ teori terç terminal term terren
  terrível terr tet tia tint tio típic tip titular tiver toalhad toalh toc tom tonel top toqu torc torn totais total
  trabalh tradição tradicional tradução tráfeg trajet tranquil transform trânsit transport transtorn trás trav trech
  trein trem treze trimestral trimestr trinta trist turism turist turm turn últim união únic uniform universidad urban
  urgênci usual úteis útil vag val vantagem vantagens variável variedad vari vazi vegetarian veícul veio velh velocidad
  venc vendedor vent verão verdad verd vergonh vermelh vest vezes vez viaj viável via vídeo vidr vid vier vigênci vigor
  vil vind vinh vinte virtual vir visão visível vist vitóri vi viv vizinh volt volum voluntári vontad vot voz zon
`;
