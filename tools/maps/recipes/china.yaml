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
           Ucharal, Saryozek, Makanchi, Kegen, Bakanas, Chundzha, Tokmak, Chu, Issyk, Koktal, Kugaly, Andreyevka,
           Taskesken, Aksuat, Akzhar, Bakhty, Dzhansugurov, Barshatas, Kokpekty, Zharbulak, Akkol, Chingildy, Kurty]
    industry: [Balkhash, Kapchagay, Rybachye, Ushtobe, Aktogay, Tekeli, Matay, Sayak, Druzhba, Kirovsky, Otar,
               Kurchum, Mulaly, Talgar]
  China:
    letter: C
    countries: [CHN, MNG]
    city: [Urumchi, Kuldja, Kashgar, Aksu, Korla, Tacheng, Bole, Kucha, Wusu, Xinyuan, Burqin, Jinghe, Toli, Emin,
           Changji, Wenquan, Zhaosu, Suiding, Gongliu, Tekes, Yumin, Hoboksar, Jeminay, Habahe, Fuhai, Wushi, Artux,
           Qapqal, Xinhe, Kalpin, Tuotuo, Narat]
    industry: [Karamay, Shihezi, Hoxtolgay, Baicheng, Tumxuk, Urho, Shawan, Kuytun, Hutubi, Chepaizi, Tiechanggou,
               Luntai, Baijiantan, Mosuowan, Miaoergou, Aral]
at: {Chundzha: [79.46, 43.54], Matay: [78.72, 45.89], Wenquan: [81.03, 44.97], Zhaosu: [81.13, 43.16],
     Urho: [85.69, 46.09], Shawan: [85.62, 44.33], Makanchi: [82.02, 46.79], Ucharal: [80.94, 46.17],
     Aktogay: [79.67, 46.95], Kucha: [82.96, 41.72], Jinghe: [82.9, 44.6], Toli: [83.6, 45.93],
     Baicheng: [81.87, 41.8], Aksu: [80.26, 41.17], Kapchagay: [77.07, 43.87], Urumchi: [87.6, 43.8],
     Kuldja: [81.32, 43.92], Chilik: [78.25, 43.6], Urdzhar: [81.63, 47.09], Chu: [73.76, 43.6],
     Issyk: [77.45, 43.36], Koktal: [79.8, 44.15], Kugaly: [78.66, 44.48], Andreyevka: [80.6, 45.83],
     Taskesken: [80.76, 47.21], Aksuat: [82.8, 47.76], Akzhar: [83.69, 47.57], Bakhty: [82.7, 46.67],
     Sayak: [77.27, 47.0], Druzhba: [82.48, 45.26], Kirovsky: [78.23, 44.9], Otar: [75.21, 43.54],
     Kurchum: [83.65, 48.56], Suiding: [80.87, 44.05], Gongliu: [82.23, 43.48], Tekes: [81.84, 43.21],
     Yumin: [82.98, 46.2], Hoboksar: [85.73, 46.79], Jeminay: [85.87, 47.44], Habahe: [86.42, 48.06],
     Fuhai: [87.49, 47.11], Wushi: [79.22, 41.21], Artux: [76.17, 39.72], Kuytun: [84.9, 44.43],
     Hutubi: [86.9, 44.19], Chepaizi: [84.86, 44.91], Tiechanggou: [84.44, 46.15], Luntai: [84.25, 41.78],
     Dzhansugurov: [79.5, 45.4], Barshatas: [78.65, 48.17], Kokpekty: [82.38, 48.75], Zharbulak: [82.07, 46.08],
     Akkol: [75.67, 45.0], Chingildy: [77.45, 43.98], Kurty: [76.3, 43.9], Mulaly: [78.32, 45.45],
     Talgar: [77.24, 43.3], Qapqal: [81.15, 43.84], Xinhe: [82.6, 41.55], Kalpin: [79.05, 40.5],
     Tuotuo: [83.53, 44.55], Narat: [84.0, 43.32], Baijiantan: [85.13, 45.69], Mosuowan: [86.1, 44.7],
     Miaoergou: [83.87, 45.55], Aral: [81.28, 40.54]}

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
