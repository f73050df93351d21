// Stems, which take the endings of verbs and nouns.
export const dictionary = `
  abacaxi abord abraç absolut academi acessóri acident acim acolh acontec acord acostum acredit actividad actual acumul
  acus adega adepto adequ adiant adicionais adicional administrativ administração admir admit ador adot adoção adult
  advog advogad aeroport afast afet afinal afirm agend agrad agradecimento agrup aguent agênci ajust alarm alcanç alegr
  alegri alemanh alemã alergi alergia alface alfaiate alfândeg alfândega algo algodão alho aliment aliás almoç aloj alt
  alternativ altur alun alvará além amarel ambient ameaç amig amizad amor amostr amostra amável amêndoa analist and
  andaime andar anim animais animal aniversári ano antecedênci antig anuais anual análise aparec aparelh apartament
  apelid apesar aplicativ aplicação aplicações apoi aposent apost apreci aprend apropri aprovação aproxim aquisição
  argument armazém armári arquitet arquitetur arranj arroz art artist aspect aspet assegur assemblei assessor assist
  assistênci associação assum atendiment atent atenção ating atitud atividad ator atras atrasad através atriz atrás atu
  atuais atual atum auditor auditori auditóri audiênci aul ausent ausênci autocarr automóvel autor autoridad
  autorização auxiliar auxíli avanç avari avenid avião avô azeite azeitona azul azulejo açougue açúcar aére bacalhau
  bagagem bairr balanç balcão banana bancári band banh banheir bar barat barbeiro barc barulh bas bast bastant bat
  batata bateri beb bebid bebida beij bel belez bem-vind beneficiári benefíci biciclet bife bilhão bloc boc bol bolacha
  bolo bols bom bonit bons bordado botão botões branc brasil brasileir braç brev brinc brind básic bônus cab cabel
  cabeleireiro cabeç cachorr cade cadeir cadern café cai cair caiu caix caldeira calm calor calç cam camarão caminh
  caminhão camis campanh canalizador candidat candidatur cans cant capacidad capaz capital capítul característic
  cardápio carg carinh carn carne carpinteiro carr carreir carteir cartóri cas casament categori catorze catálog caus
  cebola celebr cem cen cenoura cent centav centr central cenári cerc cert certez certidão certific cervej cerveja chat
  chef cheg chegou chegu chei chocolat chocolate chor chov churrasco chuv chá chão cicl cidad cidadão cient científic
  cim cimento cinem cinquenta circul circunstânci civil ciênci claramente class clim club cláusul clínic clínica cnpj
  cobertur cogumelo cois colabor coleção colh colher colégi colégio com combin combustível combóio comerci comerciais
  comercial comid comissão companhi compatível competênci complex complic component comport compreend compreensão
  compromet comprov computador comum comunicação comunidad comuns conceit concentr concert conclusão concord concorrent
  concorrênci concret concurs condição condições condomíni conduz conexão confeitaria confi confianç confidencial
  confirmação conflit confort confund confus confusão congress conhec conjunt consciênci consegu conselh consequênci
  const constant construção consultor consultori consum consumidor cont contabilidad contabilist contador contag
  content conter context contribu control contrári convenc convenient convers convêni coordenador cop cor coração
  cordiais cordial corp corporativ corredor corrent correspond corret correção cort cost costum costureira cot cozinh
  cozinha cozinheiro cpf creche cresc crianç criativ cris critéri cronogram cruz crític cuj culp cultur cultural curios
  currícul curs curt cust câmar câmer céu cêntim dad dan danç daqui debat decid decisão decisões declar decor decorr
  dedetização dedic defend defes definitiv definição deit delicios demais demand demasiad demiss demonstr demor dent
  dentist dentista dentro departament depend depress desafi desaparec desc descans desconhec desej desempenh desenh
  desenvolvedor desist despedid desport destin detalh determin devagar devid dez dezena dezoito di dia diant dic
  diferent dificuldad difíceis difícil digitais digital direit diret diretor diretori direção dirig disc discord
  discurs discussão discut dispens disponibilidad disponível dispos dispositiv disposição distint distribu distânci
  divers divert divid divisão diári dobr doc documentação doent doenç domin doming doméstic domíni dor dorm doutor doze
  dur duração duvid décad dívid economi económic econômic ecrã edifíci editor edição educ efeit efetiv eficaz eficient
  eficiênci eleição element eletricidad eletricista eletrónic eletrônic elev elogi elogio elétric embalagem embarc
  embarqu ementa emergênci emissão emoção empreg empres empresarial emprest empréstim encanador encant encarg ench
  energi enfermeir enfim enfrent engan engarrafamento engenhari engenheir enorm ensin entend entidad entretanto
  entrevist envolv equilíbri equipament err escol escop escritóri escur escut esforç esgot espanh espanhol espaç
  especiais especial especialist específic esper esperanç esport espos espécie esquem esquerd esquin essencial est
  estabilidad estacion estad estadi estagiári estatístic estação esteja esteve estil estim estimativ estiver estrad
  estrag estrangeir estranh estratégi estratégic estrei estrel estrutur estudant estági estágio estável europ europeu
  eventual evident evidênci evolução exam exat exced excelent excess exceção exclusiv executiv execução exercíci exist
  expectativ expedient experiênci expir explicação exposição express extens exterior extern extra extrat extrem
  fabricant facilidad facilit fact faculdad faix fal falh fals falt familiar famos famíli fantástic farinha farmáci
  farmácia fas fat fator favorável febre feijão feir felicidad feliz felizes feriad ferr ferrament ferramenta fest fic
  fich figur fil filh filial film fim finais final finalidad financeir financi finanç fins fiqu firm fiscais fiscal
  fisioterapia flexível flor florista flux foc fog fogão folg fom font form formal formação forno fort forç fotografi
  frac francês frango franç fras fraud frent frequent frequênci fresc fret frete fri frigorífico fronteir frut fruta
  fum funcion funcional funcionalidad fund fundamental função funções futebol futur fábric fáceis fácil fé féri físic
  fórmul fórum ganh gar garagem garant garanti garfo garraf garrafa garçom gasolin gast gat gavet gel geladeira gelado
  gent gentil gerais geral gerent gerênci gestor gestão ginási global glúten gol golp gost govern gram gramátic grand
  gratuit grau grave graç grev grip gripe gráfic gráfica grátis guerr gui guia gás habilidad habitual haja hav hesit
  higien hipótes históri homem homens honr hor horrível horári hospital human humor hábit iban idad ide ideal idei
  identidad idiom igrej iguais igual ilh imediat imens imobiliári impact imped implic importânci impossível impost
  impression impressor impressão imprevist imóveis imóvel incapaz incident inclus inclusive incomod incomplet
  inconvenient incorret incrível incêndi independent indisponível individual indústri inesperad infantil infeliz
  infelizmente inferior influênci informátic infraestrutur inglês ingredient iniciativ inov inquilin inscrit inscrição
  inscrições insist inspeção instalação instalações instant instituição institut instrument insuficient integr inteir
  inteligent intens intenção interess interessant interface interior intern internacional interpret interrupção
  interval intervenção introdução invern investidor inútil iogurte ir irem irmã irmão itinerári iva janel jant jardim
  jardineiro jeit joelh jog jogu jornad jornal jovem jovens juiz junt jur jurídic just justific justiç laboratóri
  laboratório lactose lad lament lanch lanche lanç laranja larg lav lavandaria lavanderia lazer legais legal legume lei
  leit leite leitor leitur lembr lembranç lent lençol lençóis letr lev levant liberdad licenç lider lig limit limpez
  limão lind linguagem lisbo litr livr livraria locais local localização logotip logístic loj long lot lucr lugar lut
  luz líder língu líquid lógic madeir maior maiori mal mala maneir manhã manifest manteiga manuais manual manutenção
  map mar maravilh maravilhos marceneiro margem marid marisco mass massa matemátic materiais material maçã mecânic
  mecânico med mediante medicament medicamento medid mei mel melhori memóri menin menor mensais mensal ment merc mercad
  mercadori mercearia merec meses mesm metad metr mil milhão milhões ministéri minut missão mist mistur mobili mod
  modalidad modern moed molho moment mont montanh mor morango morr mort motiv motor motorist mulher mult mund mundial
  municipal municípi museu máquin máxim mãe mães mão mãos médi médic métod métric mês mínim móveis móvel múltipl músic
  nacionais nacional nad nasc natal natural naturez necessidad necessit necessári negativ negoci negóci nervos net nev
  nif noit nom normais normal nort not notíci nove noventa novidad numeros nuvem níveis nível objet objetiv obr obra
  obrig obrigatóri obsolet obtid ocasião ocorr ocup oest oferec oficiais oficial oficin oficina oitav oitenta oito onze
  opcional oper operacional opinião opiniões oportun oportunidad ordem organização orgulh orient origem outon ouv ouç
  ovo pacient paciênci padaria padeiro padrão padrões pai painel pais paisagem palavr palestr panela papel papelaria
  papéis par parabéns parad paralel parceir parceri parcial parec pared parqu part particip particular partid parágraf
  parâmetr pass passageir passaport passaporte passe passei pastel pastelaria patrocíni patrocínio patrão paz país
  pedreiro peix peixe pel pen pendent pens pequen perc perceb percentag percentagem percentual percurs perd perfeit
  perig perigos permanec permanent pern perspectiv perspetiv pertenc períod pes pessoais pessoal pilot pimenta pint
  pintor pior pis piscin piscina plac plan plane planej plant plataform plen plástic pobr pod poder políci polític pont
  pontual popular população porcentagem port portal portanto portari portes portugal portugues portátil positiv posição
  poss possibilidad possu possui possíveis possível postal posterior potencial pouc poup pousad pousada pov prai praia
  prat prateleira prato praz prazer praç precis prefer preferênci prefir preju prejuíz prend preocup presencial presenç
  president press pressão prest presunto pret pretend prev prevenção previst previsão prim primaver principais
  principal princípi privacidad privad problem proced procediment produt produtividad produz professor profissionais
  profissional profissão profund progress promess promet promoção promoções pront propriedad propósit proteg proteção
  protocol prov provavelmente provisóri provoc provável prátic prédi prémi prêmi própri próxim publicidad pud pur
  páscoa pães pão pé quadr qualidad quantidad quarenta quart quebr qued queij queijo queim quent quer quil quilo
  quilómetr quilômetr quint quinze quinzen rapaz rapid rar razão razões reais realidad reação receb recebi receit
  receita recent recepção receção reclam reconhec record recorr recurs red redução refeição refer referent referênci
  reflet reform reforç regional região regiões regress regulament regular relacion relativ relação relações relevant
  relógi remot remédi remédio rend rent repent represent requer requisit residênci resolução respeit responsabilidad
  responsáveis responsável rest restant restaurant result retorn revist revisão ric rio rir risc ritm rodovi rot roteir
  roteiro rotin roub roup roupão ru rua ruim rum rádi sab sabor sac sai saib sair saiu sal salada salgado salmão salão
  satisfação satisfeit saudad saudação saudações saíd saúd sec secretari secretári sector secção sed segund segur
  segurador seguranç seis sel seleção seman semanal semelhant semestr semin sendo senh senhor senhores sensação
  sensível sent senão separ sequênci serv serviç sessenta sessão sessões setenta setor sext seção signific significativ
  silênci simpl simpátic sinais sinal sincer sint sintom situ sobremesa sobrenom sobretudo sociais social sociedad sofr
  sol solução soluções som sonh sopa sorris sort sorvete sozinh suav subid sucess suco suficient sugestão sugestões suj
  sujeit sul sumo super superior supermercad supervisor suport supost surg surpres suspeit sustent sábad séri sétim
  sólid tais tal talent talho tamanh tard teatr tecido tecl teclad tecnologi tel televisão telhado tem temp temperatur
  temporad temporári tendênci tentativ teori term terminal terr terren terrível terç tet tia tijolo tint tinta tio tip
  titular tiver toalh toalha toalhad toc tom tomate tonel top toqu torc torn torneira totais total trabalh tradicional
  tradição tradução trajet tranquil transform transport transtorn trav trech trein trem treze trimestr trimestral
  trinta trist tráfeg trás trânsit turism turist turm turn táxi técnic típic uniform universidad união urban urgênci
  usual uva vacina vag val vantagem vantagens vari variedad variável vazamento vazi vegetarian vegetariano veio velh
  velocidad venc vendedor vent verd verdad vergonh vermelh verão vest vestido vez vezes veícul vi via viaj vid vidr
  vier vigor vigênci vil vind vindima vinh vinho vinte vir virtual vist visão visível vitrine vitóri viv vizinh viável
  volt volum voluntári vontad vot voz vídeo zon ágil águ áre árvor âmbit époc êxit índic óbvi ótim ônibus últim únic
  úteis útil
`;
