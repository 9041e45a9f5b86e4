# Which codes exist, and what the codes of older GRI editions mean today.

# Number of disclosures in each current (or withdrawn, but still catalogued) GRI standard.
gri_sizes: {
  2: 30, 3: 3, 101: 8, 102: 10, 103: 5,
  201: 4, 202: 2, 203: 2, 204: 1, 205: 3, 206: 1, 207: 4,
  301: 3, 302: 5, 303: 5, 304: 4, 305: 7, 306: 5, 307: 1, 308: 2,
  401: 3, 402: 1, 403: 10, 404: 3, 405: 2, 406: 1, 407: 1, 408: 1, 409: 1, 410: 1,
  411: 1, 412: 3, 413: 2, 414: 2, 415: 1, 416: 2, 417: 3, 418: 1, 419: 1,
}

esrs_sizes: {
  BP: 2, GOV: 5, SBM: 3, IRO: 2,
  E1: 9, E2: 6, E3: 5, E4: 6, E5: 6, S1: 17, S2: 5, S3: 5, S4: 5, G1: 6,
}

esrs_lettered: [MDR-P, MDR-A, MDR-M, MDR-T]

# Standards whose number was used again. `default` is the edition assumed when a report gives no sign.
# `old_words` and `new_words` occur in the titles of one edition only.
reused:
  "102":
    default: old
    new_year: 2025
    old_words: [general disclosures, allgemeine angaben, name of the organi]
    new_words: [climate change 2025, "102: climate change", "102: klimawandel", transition plan, just transition,
                adaptation plan, scope 1, scope 2, scope 3, ghg, carbon credits]
  "103":
    default: old
    new_year: 2025
    old_words: [management approach, managementansatz, material topic]
    new_words: [energy 2025, "103: energy", "103: energie", energy policies and commitments, self-generation]
  "303":
    default: new
    new_year: 2018
    old_words: [by source, nach quelle, sources significantly affected, recycled and reused, wiederverwend]
    new_words: [interactions with water, shared resource, discharge-related, water and effluents, gemeinsam genutzte,
                wasser und abwasser]
  "306":
    default: new
    new_year: 2020
    old_words: [effluents and waste, abwasser und abfall, water discharge, by type and disposal, disposal method,
                spills, transport of hazardous, water bodies, abwassereinleitung, entsorgungsmethode]
    new_words: [waste-related, waste related, waste generated, diverted from, directed to, abfallbezogen,
                angefallener abfall]
  "403":
    default: new
    new_year: 2018
    old_words: [joint management, workers representation, types of injur, type of injur, rates of injur,
                high incidence, formal agreements, lost days, absenteeism, art und rate]
    new_words: [management system, hazard identification, health services, worker participation,
                work-related injuries, managementsystem, gefahrenidentifizierung]

# Code of the 2016 edition: today's code, or null where nothing took its place.
"2016": {
  102-1: 2-1, 102-2: 2-6, 102-3: 2-1, 102-4: 2-1, 102-5: 2-1, 102-6: 2-6, 102-7: 2-6, 102-8: 2-7,
  102-9: 2-6, 102-10: 2-6, 102-11: 2-23, 102-12: 2-23, 102-13: 2-28, 102-14: 2-22, 102-15: null,
  102-16: 2-23, 102-17: 2-26, 102-18: 2-9, 102-19: 2-13, 102-20: 2-13, 102-21: 2-12, 102-22: 2-9,
  102-23: 2-11, 102-24: 2-10, 102-25: 2-15, 102-26: 2-12, 102-27: 2-17, 102-28: 2-18, 102-29: 2-12,
  102-30: 2-12, 102-31: 2-12, 102-32: 2-14, 102-33: 2-16, 102-34: 2-16, 102-35: 2-19, 102-36: 2-20,
  102-37: 2-20, 102-38: 2-21, 102-39: 2-21, 102-40: 2-29, 102-41: 2-30, 102-42: 2-29, 102-43: 2-29,
  102-44: 2-29, 102-45: 2-2, 102-46: 3-1, 102-47: 3-2, 102-48: 2-4, 102-49: 3-2, 102-50: 2-3,
  102-51: 2-3, 102-52: 2-3, 102-53: 2-3, 102-54: null, 102-55: null, 102-56: 2-5,
  103-1: 3-3, 103-2: 3-3, 103-3: 3-3,
  303-1: 303-3, 303-2: 303-1, 303-3: null,
  306-1: 303-4, 306-2: 306-3, 306-3: null, 306-4: null, 306-5: null,
  403-1: 403-4, 403-2: 403-9, 403-3: 403-10, 403-4: 403-4,
}

# G4 code: the 2016 edition's code, which the table above then brings up to date.
G4: {
  "1": 102-14, "2": 102-15, "3": 102-1, "4": 102-2, "5": 102-3, "6": 102-4, "7": 102-5, "8": 102-6,
  "9": 102-7, "10": 102-8, "11": 102-41, "12": 102-9, "13": 102-10, "14": 102-11, "15": 102-12,
  "16": 102-13, "17": 102-45, "18": 102-46, "19": 102-47, "20": 103-1, "21": 103-1, "22": 102-48,
  "23": 102-49, "24": 102-40, "25": 102-42, "26": 102-43, "27": 102-44, "28": 102-50, "29": 102-51,
  "30": 102-52, "31": 102-53, "32": 102-54, "33": 102-56, "34": 102-18, "35": 102-19, "36": 102-20,
  "37": 102-21, "38": 102-22, "39": 102-23, "40": 102-24, "41": 102-25, "42": 102-26, "43": 102-27,
  "44": 102-28, "45": 102-29, "46": 102-30, "47": 102-31, "48": 102-32, "49": 102-33, "50": 102-34,
  "51": 102-35, "52": 102-36, "53": 102-37, "54": 102-38, "55": 102-39, "56": 102-16, "57": 102-17,
  "58": 102-17,
  EC1: 201-1, EC2: 201-2, EC3: 201-3, EC4: 201-4, EC5: 202-1, EC6: 202-2, EC7: 203-1, EC8: 203-2, EC9: 204-1,
  EN1: 301-1, EN2: 301-2, EN3: 302-1, EN4: 302-2, EN5: 302-3, EN6: 302-4, EN7: 302-5, EN8: 303-1, EN9: 303-2,
  EN10: 303-3, EN11: 304-1, EN12: 304-2, EN13: 304-3, EN14: 304-4, EN15: 305-1, EN16: 305-2, EN17: 305-3,
  EN18: 305-4, EN19: 305-5, EN20: 305-6, EN21: 305-7, EN22: 306-1, EN23: 306-2, EN24: 306-3, EN25: 306-4,
  EN26: 306-5, EN27: null, EN28: 301-3, EN29: 307-1, EN30: null, EN31: null, EN32: 308-1, EN33: 308-2,
  EN34: 103-2,
  LA1: 401-1, LA2: 401-2, LA3: 401-3, LA4: 402-1, LA5: 403-1, LA6: 403-2, LA7: 403-3, LA8: 403-4, LA9: 404-1,
  LA10: 404-2, LA11: 404-3, LA12: 405-1, LA13: 405-2, LA14: 414-1, LA15: 414-2, LA16: 103-2,
  HR1: 412-3, HR2: 412-2, HR3: 406-1, HR4: 407-1, HR5: 408-1, HR6: 409-1, HR7: 410-1, HR8: 411-1, HR9: 412-1,
  HR10: 414-1, HR11: 414-2, HR12: 103-2,
  SO1: 413-1, SO2: 413-2, SO3: 205-1, SO4: 205-2, SO5: 205-3, SO6: 415-1, SO7: 206-1, SO8: 419-1, SO9: 414-1,
  SO10: 414-2, SO11: 103-2,
  PR1: 416-1, PR2: 416-2, PR3: 417-1, PR4: 417-2, PR5: 102-43, PR6: 102-2, PR7: 417-3, PR8: 418-1, PR9: 419-1,
}
