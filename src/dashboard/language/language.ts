export type Language = 'en' | 'zh'

const SAVED_AS = 'guild.language'

const wanted = localStorage.getItem(SAVED_AS) ?? navigator.language

export const language: Language = wanted.startsWith('zh') ? 'zh' : 'en'

/** The browser's own variant of the language, if it has one, decides how dates are written. */
export const locale =
  navigator.languages.find((each) => each.startsWith(language)) ??
  { en: 'en', zh: 'zh-CN' }[language]

/** Words are chosen when a module loads, so a change loads the page again. */
export function setLanguage(chosen: Language): void {
  localStorage.setItem(SAVED_AS, chosen)
  location.reload()
}

/** The type checker holds the Chinese to the same keys and arguments as the English. */
export function translated<Words>(words: { en: Words; zh: NoInfer<Words> }): Words {
  return words[language]
}
