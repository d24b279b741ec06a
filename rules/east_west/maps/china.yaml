# Built from tools/maps/recipes/china.yaml. Natural Earth; towns from GeoNames (CC BY 4.0).
sheets:
  china:
    first: [1, 51]
    terrain:
      - ".........................o......m.mmmmmm"
      - "..........................oo.s......mmmm"
      - ".....................m................m."
      - ".....................mmmmm.m.m.........."
      - "........................m.m.mmm........."
      - ".....ooooo.o...o...s.s.................."
      - "...oo......soso...s.so.................."
      - "..oo.......sss.......oo................."
      - "..ooss..................mm.............."
      - "....ssss...........mmmm................."
      - "....sss........m.mmmm.m................."
      - "...............mm.m....................."
      - ".....................mmm................"
      - "......................m.mmmm............"
      - "..........................m.HHmH.m.m.m.m"
      - "............................HmHHHHmmmmmm"
      - "......mmmmmmmm.......m.m.mmmmmmmmmmmmmmm"
      - ".H.H.....o.om....mmmmmmHmmmmmmmmmmmmm.m."
      - ".mHmHm.mooooommmmHmHHHHHmmmmmmm........."
      - "mmmmmmmmmmmmmmmHHHHHHmHmm.m............."
      - "mmmmmmm.mmmHmHHHH.m....................."
      - "mmmmmmmmmHHHHHH........................."
      - "mmmmmmmmHHH............................."
      - "m.m.mmmmm..............................."
      - "........................................"
      - "mm......................................"
      - "HHmm...................................."
      - "HHHHm..................................."
    country:
      - "UUUUUUUUUUUUUUUUUUUUUUUUU~UUUUUCCCCCCCCC"
      - "UUUUUUUUUUUUUUUUUUUUUUUUUU~~UUUCCCCCCCCC"
      - "UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUCCCCCCCCC"
      - "UUUUUUUUUUUUUUUUUUUUUUUUUUUUUUUCCCCCCCCC"
      - "UUUUUUUUUUUUUUUUUUUUUUUUUCUCUUUCCCCCCCCC"
      - "UUUUU~~~~~U~UUU~UUUUUUUUUCCCCCCCCCCCCCCC"
      - "UUU~~UUUUUUU~U~UUUUUU~UUCCCCCCCCCCCCCCCC"
      - "UU~~UUUUUUUUUUUUUUUUU~~UCCCCCCCCCCCCCCCC"
      - "UU~~UUUUUUUUUUUUUUUUUUUUCCCCCCCCCCCCCCCC"
      - "UUUUUUUUUUUUUUUUUUUUUUUUCCCCCCCCCCCCCCCC"
      - "UUUUUUUUUUUUUUUUUUUCCCCCCCCCCCCCCCCCCCCC"
      - "UUUUUUUUUUUUUUUUUUCCCCCCCCCCCCCCCCCCCCCC"
      - "UUUUUUUUUUUUUUUUUUUCCCCCCCCCCCCCCCCCCCCC"
      - "UUUUUUUUUUUUUUUUUUUCCCCCCCCCCCCCCCCCCCCC"
      - "UUUUUUUUUUUUUUUUUUUCCCCCCCCCCCCCCCCCCCCC"
      - "UUUUUUUUUUUUUUUUUUUUCCCCCCCCCCCCCCCCCCCC"
      - "UUUUUUUUUUUUUUUUUUUCCCCCCCCCCCCCCCCCCCCC"
      - "UUUUUUUUU~U~UUUUUUUCCCCCCCCCCCCCCCCCCCCC"
      - "UUUUUUUU~~~~~UUUUUCCCCCCCCCCCCCCCCCCCCCC"
      - "UUUUUUUUUUUUUUUUUCCCCCCCCCCCCCCCCCCCCCCC"
      - "UUUUUUUUUUUUUUUCCCCCCCCCCCCCCCCCCCCCCCCC"
      - "UUUUUUUUUUUUUCCCCCCCCCCCCCCCCCCCCCCCCCCC"
      - "UUUUUUUUUCUCUCCCCCCCCCCCCCCCCCCCCCCCCCCC"
      - "UUUUUCUUUCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC"
      - "UUUCCCUCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC"
      - "UCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC"
      - "UCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC"
      - "CCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC"
    letters:
      "U": Soviet Union
      "C": China
    rivers: [0170-0171, 0171-0270, 0270-0271, 0271-0371, 0371-0372, 0372-0471, 0471-0472, 0471-0572,
      0559-0560, 0560-0659, 0571-0572, 0572-0671, 0659-0660, 0660-0760, 0671-0672, 0671-0772, 0760-0761,
      0761-0860, 0771-0772, 0772-0871, 0860-0861, 0861-0961, 0871-0872, 0871-0972, 0961-0962, 0962-1061,
      0962-1062, 0963-1062, 0971-0972, 0972-1071, 1062-1063, 1063-1163, 1063-1164, 1064-1164, 1071-1072,
      1071-1172, 1164-1165, 1165-1264, 1171-1172, 1171-1271, 1178-1278, 1264-1265, 1264-1365, 1270-1271,
      1277-1278, 1277-1378, 1364-1365, 1365-1464, 1377-1378, 1378-1477, 1464-1465, 1464-1565, 1477-1478,
      1477-1578, 1564-1565, 1565-1664, 1577-1578, 1577-1677, 1664-1665, 1664-1765, 1676-1677, 1676-1777,
      1764-1765, 1765-1864, 1776-1777, 1776-1876, 1864-1865, 1865-1965, 1873-1973, 1875-1876, 1875-1976,
      1965-1966, 1965-2065, 1973-1974, 1974-2073, 1974-2074, 1975-1976, 1975-2074, 1975-2075, 2064-2065,
      2064-2165, 2074-2075, 2074-2175, 2164-2165, 2165-2264, 2174-2175, 2174-2274, 2264-2265, 2265-2365,
      2273-2274, 2274-2374, 2365-2366, 2366-2465, 2374-2375, 2374-2474, 2465-2466, 2465-2566, 2473-2474,
      2473-2574, 2565-2566, 2566-2665, 2573-2574, 2574-2673, 2665-2666, 2665-2766, 2673-2674, 2673-2774,
      2765-2766, 2766-2865, 2773-2774, 2773-2873, 2853-2953, 2865-2866, 2866-2966, 2872-2873, 2872-2973,
      2953-2954, 2953-3053, 2966-2967, 2966-3066, 2972-2973, 2973-3072, 3052-3053, 3052-3153, 3065-3066,
      3066-3166, 3072-3073, 3072-3173, 3152-3153, 3152-3252, 3172-3173, 3173-3272, 3251-3252, 3252-3352,
      3272-3273, 3273-3373, 3352-3353, 3353-3452, 3371-3471, 3372-3471, 3373-3374, 3373-3473, 3452-3453,
      3453-3553, 3470-3471, 3470-3571, 3471-3472, 3472-3473, 3472-3572, 3472-3573, 3553-3554, 3553-3653,
      3570-3571, 3652-3653, 3653-3753, 3753-3754, 3754-3853, 3853-3854, 3854-3954, 3954-3955, 3955-4054,
      4054-4055]
    straits: []
    places:
      Alma Ata: {hex: "1066", kind: city}
      Frunze: {hex: "0467", kind: city}
      Taldy-Kurgan: {hex: "1461", kind: city}
      Panfilov: {hex: "1863", kind: city}
      Przhevalsk: {hex: "1468", kind: city}
      Naryn: {hex: "0871", kind: city}
      Ayaguz: {hex: "2052", kind: city}
      Sarkand: {hex: "1860", kind: city}
      Urdzhar: {hex: "2255", kind: city}
      Zaysan: {hex: "3053", kind: city}
      Chilik: {hex: "1465", kind: city}
      Ucharal: {hex: "2158", kind: city}
      Saryozek: {hex: "1363", kind: city}
      Makanchi: {hex: "2356", kind: city}
      Kegen: {hex: "1667", kind: city}
      Bakanas: {hex: "0962", kind: city}
      Chundzha: {hex: "1766", kind: city}
      Tokmak: {hex: "0667", kind: city}
      Chu: {hex: "0365", kind: city}
      Issyk: {hex: "1266", kind: city}
      Koktal: {hex: "1864", kind: city}
      Kugaly: {hex: "1563", kind: city}
      Andreyevka: {hex: "2058", kind: city}
      Taskesken: {hex: "2054", kind: city}
      Aksuat: {hex: "2553", kind: city}
      Akzhar: {hex: "2754", kind: city}
      Bakhty: {hex: "2556", kind: city}
      Dzhansugurov: {hex: "1760", kind: city}
      Barshatas: {hex: "1552", kind: city}
      Kokpekty: {hex: "2351", kind: city}
      Zharbulak: {hex: "2458", kind: city}
      Akkol: {hex: "0861", kind: city}
      Chingildy: {hex: "1264", kind: city}
      Kurty: {hex: "0964", kind: city}
      Balkhash: {hex: "0655", kind: industry}
      Kapchagay: {hex: "1165", kind: industry}
      Rybachye: {hex: "0868", kind: industry}
      Ushtobe: {hex: "1361", kind: industry}
      Aktogay: {hex: "1855", kind: industry}
      Tekeli: {hex: "1562", kind: industry}
      Matay: {hex: "1559", kind: industry}
      Sayak: {hex: "1255", kind: industry}
      Druzhba: {hex: "2460", kind: industry}
      Kirovsky: {hex: "1462", kind: industry}
      Otar: {hex: "0665", kind: industry}
      Kurchum: {hex: "2751", kind: industry}
      Mulaly: {hex: "1460", kind: industry}
      Talgar: {hex: "1166", kind: industry}
      Urumchi: {hex: "3764", kind: city}
      Kuldja: {hex: "2264", kind: city}
      Kashgar: {hex: "0778", kind: city}
      Aksu: {hex: "1973", kind: city}
      Korla: {hex: "3470", kind: city}
      Tacheng: {hex: "2656", kind: city}
      Bole: {hex: "2362", kind: city}
      Kucha: {hex: "2671", kind: city}
      Wusu: {hex: "3062", kind: city}
      Xinyuan: {hex: "2766", kind: city}
      Burqin: {hex: "3553", kind: city}
      Jinghe: {hex: "2662", kind: city}
      Toli: {hex: "2759", kind: city}
      Emin: {hex: "2757", kind: city}
      Changji: {hex: "3663", kind: city}
      Wenquan: {hex: "2162", kind: city}
      Zhaosu: {hex: "2167", kind: city}
      Suiding: {hex: "2064", kind: city}
      Gongliu: {hex: "2465", kind: city}
      Tekes: {hex: "2367", kind: city}
      Yumin: {hex: "2558", kind: city}
      Hoboksar: {hex: "3255", kind: city}
      Jeminay: {hex: "3253", kind: city}
      Habahe: {hex: "3352", kind: city}
      Fuhai: {hex: "3654", kind: city}
      Wushi: {hex: "1672", kind: city}
      Artux: {hex: "0877", kind: city}
      Qapqal: {hex: "2165", kind: city}
      Xinhe: {hex: "2572", kind: city}
      Kalpin: {hex: "1575", kind: city}
      Tuotuo: {hex: "2763", kind: city}
      Narat: {hex: "2866", kind: city}
      Karamay: {hex: "3059", kind: industry}
      Shihezi: {hex: "3363", kind: industry}
      Hoxtolgay: {hex: "3357", kind: industry}
      Baicheng: {hex: "2371", kind: industry}
      Tumxuk: {hex: "1676", kind: industry}
      Urho: {hex: "3257", kind: industry}
      Shawan: {hex: "3263", kind: industry}
      Kuytun: {hex: "3163", kind: industry}
      Hutubi: {hex: "3563", kind: industry}
      Chepaizi: {hex: "3061", kind: industry}
      Tiechanggou: {hex: "2958", kind: industry}
      Luntai: {hex: "2971", kind: industry}
      Baijiantan: {hex: "3159", kind: industry}
      Mosuowan: {hex: "3362", kind: industry}
      Miaoergou: {hex: "2859", kind: industry}
      Aral: {hex: "2175", kind: industry}
