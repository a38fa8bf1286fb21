/** The Department as a pen-and-paper game (Appendix I). */
export const RPG_VITALITY = 6;
