// The browser keeps one token. A tab can have another, so that opening a wall display's link, or a
// stranger's, never costs a person the only token that they have.

const SAVED_AS = 'guild.token'

export function savedToken(): string | null {
  return sessionStorage.getItem(SAVED_AS) ?? browsersToken()
}

export function browsersToken(): string | null {
  return localStorage.getItem(SAVED_AS)
}

export function saveToken(token: string, { thisTabOnly }: { thisTabOnly: boolean }): void {
  sessionStorage.removeItem(SAVED_AS)
  const storage = thisTabOnly ? sessionStorage : localStorage
  storage.setItem(SAVED_AS, token)
}

/** A wall display must not turn into the person who signs in on another tab. */
export function pinToTab(token: string): void {
  sessionStorage.setItem(SAVED_AS, token)
}

function storageInUse(): Storage {
  return sessionStorage.getItem(SAVED_AS) ? sessionStorage : localStorage
}

/** Goes on with a renewed token. */
export function replaceToken(token: string): void {
  storageInUse().setItem(SAVED_AS, token)
  location.reload()
}

export function forgetToken(): void {
  if (browsersToken() === savedToken()) localStorage.removeItem(SAVED_AS)
  sessionStorage.removeItem(SAVED_AS)
  location.assign('/')
}

/** Signing out, or renewing, in one tab holds for the others. */
export function followOtherTabs(): void {
  addEventListener('storage', ({ key }) => {
    if (key === SAVED_AS && storageInUse() === localStorage) location.reload()
  })
}
