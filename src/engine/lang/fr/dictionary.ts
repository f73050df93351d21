export const dictionary = `
  abord abricot absence absent absolu abus académie accident accompagn accueil accueill accus acheteur acquis acte
  acteur activité actualité actuel actuelle addition adhérent adhésion adjoint admettre administratif administration
  administrative admir admis adopt ador adulte affaire affichage affirm agence agir agit agneau agréable aide ail
  ailleurs aim aimable ainsi air aise aisé ajout alarme alcool alimentaire allemagne allemand aller allergie allergène
  allez allocation allure allé amateur ambiance amen amende amer ami amical amitié amour ampleur ampoule amus
  amélioration aménag an ancien ancienne anglais angle anim animal animation annexe anniversaire annuaire annuel
  annuelle année anonyme ans anticip apparaît appareil apparemment apparence appartement appartient appli application
  apprend apprenti appris approbation approch appui appuy après-midi apéritif apéro arbre architecte architecture
  ardoise argument armoire arriv arrivée arrière arrondi art artichaut artisan artiste ascenseur aspect asperge
  assemblée assiette assis assistance associ association assum assur assurance assureur astuce atteindre atteint
  attente attentif attentive attest attestation attir attitude aube auberge audience audit augmentation auprès auquel
  aussitôt autant auteur auto automatiquement automne autonome autorité autoroute autour autre autrefois autrui avanc
  avance avantage avenant avenir aventure avenue avion avocat avou avéré axe aérien aéroport aîné bac badge baguette
  bain bal balade balle banal banc bancaire bande banlieue banquet barre barrière bas basse bataille bateau batterie
  battre beau beaucoup beauté bel belge belgique belle besoin beurre bientôt bienvenu bijou bijouterie billetterie
  biscuit bise bisou bizarre bière blague blanc blanche bless bleu bloc blocage boire bois boisson bonheur bonne bons
  bord bordereau borne bouche boucher boucherie boulanger boulangerie boulevard boulot bouquet bourse bout bouteille
  boutique bouton bras brasserie bravo brill brioche bris brièvement brochure bruit brut brève brûl buffet bulletin
  bureau bus but bâtiment bébé bénéfice bénéfici bénéficiaire bénévole béton bête cabine cabinet cadeau cadre café
  cahier caisse calme camarade camion camionnette campagne canapé candidat candidature cantine capable capacité
  capitaine capital capteur capture caractère caractéristique carburant carnet carotte carrelage carreleur carrière
  carré carton cas case casque cass casserole catalogue cause cave caviste cellule cent centaine centime central centre
  cercle cerise certain certes certificat cerveau cess chaise chaleur chaleureuse chaleureux champignon chance chanson
  chant chantier chapitre charcuterie charg chargeur charpente charte chasse chaud chaudière chauffage chauffeur
  chaussure chaîne chef chemin chemise cheval cheveu chien chiffr chimie choc chocolat choix chou chute château chèque
  chômage ci cible ciel cinquante cinéma circonstance circuit circul circulation cit citoyen citron civil clair clarté
  classique clause clavier clic clientèle climat climatisation clinique club cohérent coiffeur coin collabor
  collaboration colle collectif collection collective collège colère combat comité commentaire commerce commercial
  commerciaux commission communauté communication compagnie comparaison compatible complexe compliqu complément
  complémentaire comport comportement compos composant compren comprendre compris compromis compréhension compt compta
  comptabilité comptable comptoir compétence concentr concept conception concern concert conclure conclusion concours
  concret concrète concurrence concurrent condition conducteur conduire conduit confiance confidentialité configuration
  confirmation confiture conflit conforme conformité confort confus confusion conférence congrès congé conjoint connais
  connaiss connaissance connaît connaître connexion connu consacr conscience conseiller consentement consomm
  consommateur consommation constant constitu construction consulat consultant consultation conséquence contenant
  conteneur contenir content contest contestation contexte contiennent contractuel contractuelle contraire contribu
  contribution convaincre convaincu convenir convention convenu convocation coordination copain cordonnier corps
  correct correctif correction correspond correspondance cotisation coton couche couleur couloir coupable couple cour
  courage courant courgette cours course court cousin couvert couverture couvr couvreur coût craindre crainte crevette
  crise critique critère crois croisière croissance croissant croit cru crème créatif création crêpe cuillère cuir
  cuisine cuisinier cuisson cuivre culture culturel curieuse curieux cycle câble célèbre cérémonie côté cœur dame
  danger dangereux danse davantage debout dedans degré dehors demandeur demeur demi dent dentiste dernièrement derrière
  descend descriptif dessert dessin dessous dessus destin destination dette devant devenir devenu devient devise devoir
  devons diagnostic dialogue diapo diapositive dieu difficile difficulté diffusion différend différent dimanche
  dimension diplôme direct directeur direction directrice dirig dirigeant discours discret disparu dispo disponibilité
  disponible dispos dispositif disposition disque distance distribu distribution divers divis division dix dixième
  dizaine docteur documentation doigt domaine domicile dommage dorm dos douane doubl doublon douce douche douleur doute
  doux douze dresser drôle due dur durable durant durée dynamique débat début débuter décennie déchet décid décision
  déclar déclaration décor découverte décret décès défaut défectueux défend défense défi déficit définitif définition
  définitive déjeun délai délicat délicieux délégu démarche démarrage démission démo démonstration déménag départ
  département dépass dépend déplacement dépêch dérang déroul désagrément désert désign désir détect détend détermin
  développ développeur déçu dîner dû eau effectif effective effet efficace efficacité effort emball emballage embarqu
  embarquement emmen emplacement emploi employeur emport emprunt empêch encaiss enceinte enchanté encourag encourageant
  encre endommag endroit enfant engag enjeu ennui enquête enrich enseign enseignant ensemble entend entente
  enthousiasme entier entière entour entr entraîn entrepôt enveloppe envers envie environ environnement erroné escale
  escalier espace espagne espagnol espoir esprit espèce essence essentiel essentielle est estim estimation europe
  européen européenne exact examen excellent exception exceptionnel exceptionnelle exclusif exclusive excès exemplaire
  exerc exercice exig exigence exist existence expert expertise expir expiration explication exploit exploitation
  explor expos exposant exposition expression exprim expérience extension externe extrait extrême extérieur exécution
  fabricant fabrication fabriqu face facile facilit facteur facturation facultatif facultative faible faim fallait
  fallu familial famille farine fatigu fausse faute fauteuil faux faveur favorable favori façon femme fenêtre fer
  fermeture festival feu fiable fidèle fidélité fier figur fille film fils fin final financ financier financière fiscal
  fiscaux fière fièvre fleur fleuriste fleuve flexible flou fluide flux foi foire fois fonction fonctionn
  fonctionnalité fonctionnel fond fondateur fondation football forc form formalité format formateur formation formel
  formidable fort forum forêt fou foule four fourchette fourniture foyer fragile fraise framboise franc france franche
  français frapp fraude frauduleux fraîche frein frigo froid fromage fromager front frontière fruit frère fréquence
  fréquent fuite fum fusion futur fâché félicitation féminin férié fête gagn gain galerie gamme garage garagiste garant
  garantie gardien gare garçon gauche gaz genre gentil gentille geste gestion gestionnaire glace global gluten
  gouvernement goût grand graphique gratin gratuit grave grille grippe gris gros grosse grâce grève gré guerre guichet
  guid gâteau génération généraux généreux gérant gên gîte habit habitant habitude habituel habituelle haricot hasard
  hausse haut hauteur hebdo hebdomadaire heure heureuse heureux histoire hiver homme honneur honnête honoraire horaire
  horloge horodat hors huile huit humeur humide huître hypothèse hâte héberg hélas hésit hôpital hôte identique
  identité idéal idée illimité illisible illustr immense immeuble immobilier immédiat impact impatience impatient
  impliqu importance impos impossible impression imprimante imprimerie imprévu impôt inattendu incendie incomplet
  inconnu inconvénient incorrect incroyable indemnité indicateur indice indispensable indisponible individuel industrie
  industriel indépendant infirmier influence informatique infrastructure inférieur ingénieur initiative innovation
  inquiet inquiét inscription insist inspection inspir instable installation instance instant institut insuffisant
  intelligent intempérie intention interdit interface interlocuteur intermédiaire international interne interrog
  interruption interven intervention intervient introduction introuvable intégral intégration intéress intérieur
  intérim intérêt inutile inventaire inverse investissement investisseur invisible isol issu italie italien itinéraire
  jambe jambon jardin jardinier jaune jeu jeudi jeune joie joignable joint joli jou joueur jour journaliste journée
  joyeuse joyeux jug juridique jury jus jusque justice justifi justificatif kilo kilomètre kiné labo laboratoire lac
  lactose laine lait lampe lancement langage langue large largeur lav lecteur lecture lendemain lent lenteur lev leçon
  liaison liberté librairie libre libér licence lieu limit liquide lisible lit litige litre livr livrable livreur lié
  local locataire location locaux logement logiciel logique logistique logo loi loin loisir long longtemps longue
  longueur lot lourd lumière lundi lune lunette lutte luxe lycée légal léger légitime légume légère machine madame
  mademoiselle magasin magazine magnifique main maintenance maintenir maintenu maintien maintient maire mairie maison
  majeur majorité mal malade maladie malentendu malgré malheureuse malheureux malveillant maman mandat mang manifest
  manipul manière manqu manteau manuel manuelle maquette maraîcher march marchand marchandise mardi marge mari mariage
  masse match matin matinée matière matériau matériel mauvais maximal maximum maçon maître maîtris meilleur men menac
  mensuel mensuelle mention menu menuisier mer mercredi merveilleux mesdames messieurs mesur meuble micro midi miel
  mien mieux migration milieu mille milliard millier million mince mineur minimal minimum ministre ministère minuit
  minute mise mobile mobilier mobilité modalité mode moderne modeste module moindre mois moitié moment monde mondial
  monnaie monsieur mont montage montagne moral morceau mort moteur motif motiv motivation moto moutarde mouvement moyen
  moyenne multiple municipal mur musique musée mutuel mutuelle mystère mère mètre mécanicien mécanique mécontent
  médecin média médical médicament mélang mémoire ménage mérit métal méthode métier métro météo météorologique
  naissance nappe natal nation national nationaux nature naturel naturelle navette navigateur navré neige net nette
  nettoyage neuf neutre neuve nez niveau noir noisette nombre nombreuse nombreux nomm nord normal norme notaire
  notamment notice notifié notion nourriture nouveauté noël nuage nuit nuitée nul numérique né néanmoins nécessaire
  nécessit négatif négative négoci négociation oblig obligation obligatoire observ observation obstacle obtient
  occasion occupation océan odeur office officiel officielle oignon oiseau ombre oncle onglet onze opinion opportunité
  oppos opticien optimal opérateur opération opérationnel or orage oral orange ordinaire ordinateur ordonnance ordre
  oreille organisateur organisation organisme orient orientation origine os oser oubli ouest outil outre ouverture
  ouvrage ouvrier pain pair paix palette panne panneau pantalon papa papier paragraphe parallèle paraît parc parcours
  pareil pareille parent parfois parfum parking parlement parole part partant partenaire partenariat parti
  participation particulier particulière partiel partielle partir partout parvenu passage passeport passion patience
  patron patte pause pauvre pays paysage peau peine peintre peinture pension perd perfection performance permanence
  permanent permet permett personnalis personnel personnelle perspective perte pertinent perturb pes petit peuple peur
  pharmacie pharmacien phase phrase physique phénomène pied pierre pile pilot pire piscine piste pizza pièce piège
  placard plafond plage plaindre plaint plainte plaire plais plaisir plan planche plante plaque plaquette plastique
  plat plateau plateforme plaît plein pleur pleut pli plomberie plombier pluie plupart plâtre pneu poche poids poire
  poireau poisson poivre police politique pomme pompe ponctuel pont populaire population port portable portail
  portefeuille portrait positif position positive possibilité possible posséd postal pot potage potentiel poulet
  pourcentage pourvu pouvoir pratique premiers presque press pression prestation preuve pri prime principal principaux
  principe printemps prioritaire prise priv probable processus prochain proche procès procédure producteur production
  productivité produire prof professeur profession professionnel professionnelle profond progress progression progrès
  projecteur promenade promesse promet promis promo promotion proportion proposition propre propriété prospect
  protection protocole protég prouv provenance provient province provisoire provoqu proximité prudent près préalable
  préavis précieuse précieux précision préfér préférence prénom préoccup préparation présence préserv président prétend
  prévision prévisionnel prévisionnelle prévoit prévu prêt pu pub publicité puissance puissant puisse puissiez pur
  pâques pâte pâtisserie pâtissier père péage pénalité pénible périmètre période quai qualifi qualité quant quantité
  quarante quart quartier quasi quatorze quelconque quelque quelquefois questionnaire quincaillerie quinzaine quinze
  quitt quotidien quotidienne raccourci racine radiateur radio raisin raison raisonnable ralent ramen randonnée rapide
  rapport rapproch rare rassur rat rattach rattrap ravi rayon recette reconnaiss reconnaissance reconnu recours
  recrutement recueil recul refonte regard registre regret regrett relatif relation relative relecture relev reli
  remarquable remerciement remont remplacement remplaçant rencontr rend rendement renforc renonc renouvellement
  rentable rentr rentrée repas repos reprend repris reproch reprodu représent représentant requis respectif
  responsabilité ressembl ressent ressource restaurant restauration resto retard retenir retenu retourn retraite reven
  revendeur revenu reviens revient revoir revu riche rigueur rire risqu rivière riz robe robinet roi roman rond rose
  roue rouge roul route routine rubrique rue rupture rythme réaction réag réalisation réalité récemment récent
  réception réclam réclamation récompense récurrent rédaction réel réflexion réforme référence référent régime région
  régional réglementation régulier régulière rénov réparation répart répartition réputation répétition réseau résidence
  résist résolution résultat réun réuss réussite réveil révis révision rêv sable sac sage sain saint saison salade
  salarial sale salu samedi sang santé satisfaction satisfaisant satisfait sauce saucisse saumon saut schéma science
  scientifique scolaire scène scénario sec secours secrétaire secrétariat secteur section seize sel semaine sembl
  semblable semestre sens sensible sent sentier sentiment sept seriez serr serrure serrurier sert serv service session
  seuil seul sien signifi silence similaire simple simplifi sincère situ situation six siècle ski social sociaux soi
  soif soign soin soir soirée soixante sol soleil solide sollicit solution sombre sommaire sommeil sommet sondage sonn
  sort sortie soudain souffr souhait soulag soulign soupe souple source sourire souris soutenir soutien souvenir
  souvent spectacle sport sportif sportive spécial spécialiste spéciaux spécifi spécifique stable stade stage stagiaire
  stand standard station stationn statistique stockage stratégie stratégique stress strict structure studio style stylo
  sub succès sucre sud suffi suffisamment suffisant suffit suggestion suisse suit suite superbe supermarché supplément
  supplémentaire support suppos supérieur surface surpris survenu suspect sympa sympathique syndicat sèche sécuris
  sécurité sélection séminaire sépar série sérieuse sérieux sévère sûre sûreté sœur tabac tablette taille talent tandis
  tant tante tapis tard tardif tarifaire tarte tas tasse taux taxe taxi technicien technique technologie teinte tel
  telle tellement temporaire temps température tempête tendance tendre tenir tension tentative tenu terme terminal
  terrain terrasse terre terrible territoire thon thème thé théorie théâtre ticketing tien tiennent tient tiers timbre
  tir tiroir tissu titulaire toile toilette toit toiture tomate tomb tonne tort total touch tour tourisme touriste
  tourn trac tradition traduction trafic train traitement traiteur tranche tranquille transform transition transmission
  transparent transport transporteur travail travaill travaux travers treize trentaine trente tribunal trimestre
  trimestriel trimestrielle triste tromp trou troubl truc trésorerie trésorier tuteur tuyau tva type typique télé
  téléphonique télétravail télévision témoignage témoin tête tôt ultérieur uni union unique unité univers université
  urbain urgence usage usine utile utilisation utilité vacance vaccin vague vain vaisselle valeur validation validité
  valise vallée valoir vari variable variation vaste vaut veau veille vendange vendeur vent vente ventre venu verbal
  verre vert veste veux viande victime victoire vie vieil vieille viennent viennoiserie vient vieux vif vigilance
  vigilant vigneron vigueur villa village ville vin vinaigre vingt violent virtuel virus vis visa visage visibilité
  visible visioconférence vision visiteur visuel vit vitesse vitre vitrine viv vocal voie voile voisin voit voix
  volaille volet volontaire volonté volume vot voudr voul vouloir voyageur voyons vue vécu végétarien véhicule vélo
  vérification vérité vêtement vœu wagon week-end yaourt yeux zone zéro âge écart échafaudage échantillon échapp échec
  échelle échou éclair éclairage école économie économique écout écouteur écran écriture éditeur édition éducation égal
  égard église élection électricien électricité électrique électronique élev éloign élève élégant émett émis émission
  émotion énergie énorme épais épaule épicerie épinard épisode époque épouse époux épreuve épuis équilibre équip
  équivalent établissement étage étant étend étonn étrange étranger étroit étude étudiant évaluation éventuel
  éventuelle évidence évident évit évolu évolution île œil œuf œuvre
`;
