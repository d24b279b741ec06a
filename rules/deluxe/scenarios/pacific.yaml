playing: [japan, usa, uk-pacific, china, anzac]
powers:
  usa: {capital: Western United States}
victory:
  fronts: {Europe: null}
  at_the_end: 5
theatre: [
  Manchuria, Jehol, Chahar, Suiyuan, Shantung, Kiangsu, Kiangsi, Kwangtung, Kwangsi, Hainan, Hopei, Anhwe,
  Hunan, Kweichow, Shensi, Szechwan, Yunnan, Kansu, Sikang, Tsinghai, Himalayas, Korea, Japan, Formosa,
  French Indo-China, Siam, Shan State, Burma, Malaya, India, West India, Ceylon, Alaska,
  Western United States, Mexico, Philippines, Sumatra, Java, Borneo, Celebes, Dutch New Guinea, New Guinea,
  Western Australia, Northern Territory, South Australia, Queensland, New South Wales, Victoria,
  New Zealand, Aleutian Islands, Okinawa, Iwo Jima, Marianas, Guam, Palau Island, Caroline Islands,
  Marshall Islands, Wake Island, Midway, Hawaiian Islands, Johnston Island, Line Islands, Gilbert Islands,
  New Britain, Solomon Islands, New Hebrides, Fiji, Samoa, I-4, I-5, I-6, I-9, I-10, I-14, I-15, I-16, P-1,
  P-2, P-3, P-4, P-6, P-7, P-8, P-9, P-10, P-11, P-12, P-13, P-14, P-15, P-16, P-17, P-18, P-19, P-20, P-21,
  P-22, P-23, P-24, P-25, P-26, P-27, P-28, P-29, P-30, P-31, P-32, P-33, P-34, P-35, P-36, P-37, P-38,
  P-39, P-40, P-41, P-42, P-43, P-44, P-45, P-46, P-47, P-48, P-49, P-50, P-51, P-52, P-53, P-54, P-55,
  P-56, P-57, I-19, I-20, I-21]
