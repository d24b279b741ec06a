# Central Europe about 1980. docs/maps.md explains each key.
game: east_west
centre: [12.7, 50.95]
hex_km: 41
columns: [1, 40]
rows: [1, 34]
parts:
  fulda: {columns: [13, 24], rows: [13, 22]}
straits: true

countries:
  East Germany:
    letter: E
    provinces: [Sachsen, Sachsen-Anhalt, Brandenburg, Berlin, Mecklenburg-Vorpommern, Thüringen]
    city: [Berlin, Leipzig, Dresden, Magdeburg, Rostock, Erfurt, Schwerin, Cottbus, Stralsund, Neubrandenburg, Stendal,
           Görlitz, Wittenberge, Plauen, Greifswald, Parchim, Torgau, Neuruppin, Nordhausen]
    industry: [Halle, Chemnitz, Jena, Suhl, Schwedt, Brandenburg, Dessau, Guben]
  West Germany:
    letter: W
    countries: [DEU]
    city: [Hamburg, Bremen, Hanover, Kassel, Frankfurt, Cologne, Munich, Nuremberg, Stuttgart, Kiel, Lübeck, Münster,
           Würzburg, Regensburg, Koblenz, Freiburg, Fulda, Emden, Ulm, Bielefeld, Passau, Trier,
           Bamberg, Giessen, Oldenburg, Flensburg, Aachen, Bonn, Celle, Coburg, Amberg, Landshut, Kempten,
           Minden, Verden]
    industry: [Essen, Dortmund, Mannheim, Wolfsburg, Saarbrücken, Augsburg, Karlsruhe, Osnabrück,
               Ingolstadt, Heilbronn, Paderborn, Siegen, Aalen, Lingen, Salzgitter]
  Netherlands: {letter: N, countries: [NLD], city: [Amsterdam, Rotterdam, Groningen, Arnhem, Zwolle], industry: [Eindhoven]}
  Belgium: {letter: B, countries: [BEL, LUX], city: [Brussels, Antwerp], industry: [Liège]}
  Denmark: {letter: D, countries: [DNK], city: [Copenhagen, Aarhus, Esbjerg], industry: [Odense]}
  Austria: {letter: A, countries: [AUT], city: [Vienna, Salzburg, Graz, Innsbruck, Krems], industry: [Linz, Leoben]}
  Italy: {letter: I, countries: [ITA], city: [Venice, Verona, Udine], industry: [Milan]}
  France: {letter: F, countries: [FRA]}
  Poland:
    letter: P
    countries: [POL]
    city: [Warsaw, Szczecin, Gdansk, Poznan, Wroclaw, Krakow, Bydgoszcz, Koszalin, Gorzow, Opole, Zielona Gora,
           Torun, Czestochowa, Leszno, Slupsk, Stargard, Gniezno, Szczecinek]
    industry: [Lodz, Katowice, Legnica, Kalisz, Pila, Konin, Walbrzych, Zagan]
  Czechoslovakia:
    letter: C
    countries: [CZE, SVK]
    city: [Prague, Brno, Bratislava, Budweis, Karlovy Vary, Liberec, Olomouc, Jihlava, Tabor, Nitra, Znojmo, Pisek, Trencin]
    industry: [Plzen, Ostrava, Usti, Kolin, Zlin, Pardubice, Zilina]
  Hungary: {letter: H, countries: [HUN], city: [Budapest, Szombathely, Pecs, Veszprem, Sopron], industry: [Gyor, Nagykanizsa]}
  Soviet Union: {letter: U, countries: [RUS, LTU, LVA, BLR, UKR], city: [Kaliningrad]}
  Romania: {letter: R, countries: [ROU]}
  Switzerland: {letter: S, countries: [CHE, LIE]}
  Yugoslavia: {letter: Y, countries: [SVN, HRV, BIH, SRB]}
  Sweden: {letter: X, countries: [SWE]}
ports: [Emden, Bremen, Kiel, Lübeck, Amsterdam, Rotterdam, Copenhagen, Aarhus, Esbjerg, Venice,
        Rostock, Stralsund, Szczecin, Gdansk, Koszalin, Kaliningrad]
at: {Usti: [14.04, 50.66], Gorzow: [15.23, 52.73], Bremen: [8.65, 53.4], Szczecin: [14.55, 53.65]}

terrain:
  woods:
    Ardennes: [65, [4.9, 49.9], [6.6, 50.3]]
    Hunsrück: [35, [7.0, 49.7], [7.7, 50.0]]
    Sauerland: [60, [7.8, 50.7], [8.5, 51.2]]
    Spessart and Rhön: [45, [9.0, 49.6], [9.4, 50.0], [10.0, 50.45]]
    Weser hills: [40, [9.5, 51.8], [9.9, 51.0]]
    Lüneburg Heath: [45, [9.9, 53.1], [10.5, 52.85]]
    Thuringian Forest: [40, [10.4, 50.85], [11.8, 50.2], [12.4, 49.7]]
    Franconian Jura: [35, [9.0, 48.3], [11.3, 49.0], [11.5, 49.7]]
    Mecklenburg lakes: [45, [12.4, 53.4], [13.6, 53.0]]
    Lusatia: [45, [13.6, 52.0], [15.4, 51.5]]
    Pomerania: [50, [15.7, 52.9], [16.3, 53.5], [18.0, 53.8]]
    Masuria: [55, [20.4, 53.6], [21.8, 53.7]]
    Moravian heights: [40, [15.0, 49.1], [16.1, 49.65]]
    Argonne: [40, [5.0, 49.2], [5.2, 47.8], [4.1, 47.1]]
    Småland: [90, [13.6, 56.7], [15.3, 56.7]]
    Holy Cross: [45, [20.3, 51.1], [22.3, 50.5]]
  mountain:
    Alps: ALPS
    Carpathians: [75, [18.3, 49.1], [19.6, 49.15], [22.5, 49.1]]
    Slovak Ore: [45, [19.0, 48.6], [20.6, 48.75]]
    Dinaric Alps: [60, [14.3, 45.8], [15.6, 44.5]]
    Jura: [35, [5.8, 46.2], [7.2, 47.25]]
    Vosges: [36, [6.9, 47.9], [7.2, 48.5]]
    Black Forest: [40, [8.05, 47.8], [8.35, 48.6]]
    Harz: [42, [10.4, 51.8], [10.9, 51.65]]
    Bohemian Forest: [42, [12.8, 49.3], [14.0, 48.7]]
    Ore Mountains: [36, [12.6, 50.4], [13.7, 50.75]]
    Sudetes: [40, [15.4, 50.8], [17.2, 50.1]]
lakes: [Bodensee, Lake Geneva, Lake Balaton, IJsselmeer, Lago di Garda]
rivers:
  Rhine: [Rhein, Rhin, Rhine, Waal]
  Elbe: [Elbe]
  Weser: [Weser]
  Main: [Main]
  Moselle: [Mosel]
  Meuse: [Maas]
  Danube: [Danube, Donau]
  Inn: [Inn]
  Oder: [Oder]
  Vistula: [Vistula]
  Vltava: [Vltava]
  Drava: [Drau]
  Po: [Po]
  Rhône: [Rhône]
  Seine: [Seine]
  Tisza: [Tisa, Tisza]
river_mouths: [2311-2410, 2310-2410]

labels:
  sea: {North Sea: [5.3, 55.2], Baltic Sea: [17.3, 55.4]}
  country:
    FRANCE: [5.0, 48.4]
    POLAND: [19.6, 52.75]
    YUGOSLAVIA: [16.8, 45.4]
    SWITZERLAND: [8.2, 46.85]
    HUNGARY: [19.9, 46.8]
    CZECHOSLOVAKIA: [19.4, 48.55]
    AUSTRIA: [14.2, 47.3]
    ITALY: [10.4, 44.75]
    SWEDEN: [14.1, 56.5]
    DENMARK: [9.2, 55.95]
