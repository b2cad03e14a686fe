/**
 * What was kept under `key`, unless storage is unavailable or damaged. The caller checks what is inside it.
 * @param {string} key
 * @returns {Record<string, unknown>}
 */
export function recall(key) {
  try {
    return { ...JSON.parse(localStorage.getItem(`latin.${key}`) ?? "{}") };
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {object} value
 */
export function keep(key, value) {
  try {
    localStorage.setItem(`latin.${key}`, JSON.stringify(value));
  } catch {
    // The page works without storage.
  }
}
