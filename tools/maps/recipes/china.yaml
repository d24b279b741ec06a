# Kazakhstan and Sinkiang about 1980. Its rows start at 51, so that no two maps share a hex number.
game: east_west
centre: [80.9, 43.9]
hex_km: 37
columns: [1, 40]
rows: [51, 78]

countries:
  Soviet Union:
    letter: U
    countries: [KAZ, KGZ, TJK, UZB, RUS]
    city: [Alma Ata, Frunze, Taldy-Kurgan, Panfilov, Przhevalsk, Naryn, Ayaguz, Sarkand, Urdzhar, Zaysan, Chilik,
           Ucharal, Saryozek, Makanchi, Kegen, Bakanas, Chundzha]
    industry: [Balkhash, Kapchagay, Rybachye, Ushtobe, Aktogay, Tekeli, Matay]
  China:
    letter: C
    countries: [CHN, MNG]
    city: [Urumchi, Kuldja, Kashgar, Aksu, Korla, Tacheng, Bole, Kucha, Wusu, Xinyuan, Burqin, Jinghe, Toli, Emin,
           Changji, Wenquan, Zhaosu]
    industry: [Karamay, Shihezi, Hoxtolgay, Baicheng, Tumxuk, Urho, Shawan]
at: {Chundzha: [79.46, 43.54], Matay: [78.72, 45.89], Wenquan: [81.03, 44.97], Zhaosu: [81.13, 43.16],
     Urho: [85.69, 46.09], Shawan: [85.62, 44.33], Makanchi: [82.02, 46.79],
     Ucharal: [80.94, 46.17], Aktogay: [79.67, 46.95], Kucha: [82.96, 41.72], Jinghe: [82.9, 44.6],
     Toli: [83.6, 45.93], Baicheng: [81.87, 41.8], Aksu: [80.26, 41.17], Kapchagay: [77.07, 43.87],
     Urumchi: [87.6, 43.8], Kuldja: [81.32, 43.92], Chilik: [78.25, 43.6], Urdzhar: [81.63, 47.09]}

terrain:
  marsh:
    Ili delta: [85, [74.6, 45.4], [75.4, 45.1]]
    Alakol: [45, [80.3, 46.6], [81.4, 46.55]]
    Karatal: [45, [77.3, 46.1], [78.3, 46.1]]
    Black Irtysh: [45, [84.9, 47.9]]
  mountain:
    Kirghizia: [190, [73.5, 41.3], [76.2, 41.4]]
    Tien Shan: [120, [76.5, 41.3], [80.0, 42.25], [83.5, 42.65], [86.0, 43.0], [88.5, 43.0]]
    Trans-Ili: [42, [75.8, 42.95], [78.6, 42.95]]
    Dzungarian Alatau: [60, [79.2, 44.75], [80.4, 45.1], [81.7, 45.3]]
    Borohoro: [42, [81.6, 44.4], [83.2, 44.0], [85.5, 43.5]]
    Tarbagatay: [45, [81.4, 47.55], [83.2, 47.2], [85.6, 47.05]]
    Barlyk: [42, [82.9, 45.7], [83.2, 45.75]]
    Altai: [100, [86.5, 48.8], [88.8, 47.9]]
    Pamir: [110, [73.5, 39.6], [74.8, 39.2]]
  high mountain:
    Khan Tengri: [58, [76.6, 41.0], [78.4, 41.55], [80.2, 42.15], [82.2, 42.4]]
    Eren Habirga: [48, [84.4, 43.6], [86.4, 43.2]]
    Pamir: [70, [73.6, 39.4], [74.6, 39.1]]
    Kirghiz range: [38, [73.8, 42.4], [75.0, 42.4]]
lakes: [Lake Balkhash, Issyk-Kul, Alakol, Lake Zaysan, Ebinur Hu, Bosten Hu, Kapchagay Reservoir]
rivers:
  Ili: [Ile, Künes]
  Irtysh: [Ertis, Ertix]
  Naryn: [Naryn]
  Tarim: [Tarim, Yarkant, Aksu]

labels:
  sea: {Lake Balkhash: [76.6, 46.55]}
  country: {SOVIET UNION: [76.4, 47.7], CHINA: [84.2, 40.2], KAZAKHSTAN: [75.3, 44.2], SINKIANG: [86.8, 45.4]}
