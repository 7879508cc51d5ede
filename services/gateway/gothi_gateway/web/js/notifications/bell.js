/** @returns {View} */
export const bell = () => null;
