// The browser keeps one token. A tab can have another account's, so that opening a stranger's link
// never costs a person the only token that they have. A wall display has the browser to itself.

import { decodeJwt } from 'jose/jwt/decode'
import { GuildClient } from '../../client/client.js'
import { ClientError } from '../../client/errors.js'
import { mutations } from '../../client/generated/operations.js'

const TOKEN = 'guild.token'

/**
 * This key is set beside a token that this browser got for itself. A pasted one may be in use
 * elsewhere too.
 */
const OWN = 'guild.token.own'

/**
 * This key holds the credential of the last wall display. It stays when the wall display ends, and a
 * tab keeps a copy beside its token, so that a tab that was asleep can tell that there has been a
 * wall display since.
 */
const WALL = 'guild.wall'

const changes = new EventTarget()

function storageInUse(): Storage {
  return sessionStorage.getItem(TOKEN) ? sessionStorage : localStorage
}

/** Ends a token and nothing else. One that has already ended is no failure. */
export async function signOut(token: string): Promise<void> {
  try {
    await new GuildClient({ url: location.origin, token }).mutate(mutations.credentialSignOut, {})
  } catch (error) {
    if (!(error instanceof ClientError && error.code === 'UNAUTHENTICATED')) throw error
  }
}

function erase(storage: Storage): void {
  storage.removeItem(TOKEN)
  storage.removeItem(OWN)
}

/** Prepares for a token to be replaced. If nobody else can have a copy, it is ended on the server too. */
function displace(storage: Storage): void {
  const token = storage.getItem(TOKEN)
  // If the guild cannot be told, the token is still gone from the only place that had it.
  if (token && storage.getItem(OWN)) signOut(token).catch(() => undefined)
  storage.removeItem(OWN)
}

export function browsersToken(): string | null {
  return localStorage.getItem(TOKEN)
}

export function savedToken(): string | null {
  if (sessionStorage.getItem(WALL) !== localStorage.getItem(WALL)) forgetTabsToken()
  return storageInUse().getItem(TOKEN)
}

export function isOwnToken(): boolean {
  return storageInUse().getItem(OWN) !== null
}

export function forgetTabsToken(): void {
  displace(sessionStorage)
  erase(sessionStorage)
}

interface Keeping {
  as: 'wall' | 'browser' | 'tab'
  isOwn: boolean
}

export function saveToken(token: string, { as, isOwn }: Keeping): void {
  const storage = as === 'tab' ? sessionStorage : localStorage
  if (as === 'wall') localStorage.setItem(WALL, decodeJwt(token).jti ?? '')
  // Someone may paste the very token that is saved, which must not be ended for that.
  for (const each of new Set([sessionStorage, storage])) {
    if (each.getItem(TOKEN) !== token) displace(each)
  }
  erase(sessionStorage)
  storage.setItem(TOKEN, token)
  if (isOwn) storage.setItem(OWN, 'yes')
  const lastWall = localStorage.getItem(WALL)
  if (lastWall) sessionStorage.setItem(WALL, lastWall)
}

/** Saves a renewed token in place of the present one. */
export function replaceToken(token: string): void {
  const storage = storageInUse()
  storage.setItem(TOKEN, token)
  storage.setItem(OWN, 'yes')
  changes.dispatchEvent(new Event('change'))
}

export function forgetToken(): void {
  if (browsersToken() === savedToken()) erase(localStorage)
  erase(sessionStorage)
  history.replaceState(null, '', '/')
  changes.dispatchEvent(new Event('change'))
}

/**
 * Whether a token is a wall display's. It names the member who answers for it, so only the browser's
 * own record tells it from that member's.
 */
export function isWallToken(token: string): boolean {
  return decodeJwt(token).jti === localStorage.getItem(WALL)
}

/** Calls back when the saved token may have changed: here, in another tab, or while the tab slept. */
export function watchToken(onChange: () => void): void {
  changes.addEventListener('change', onChange)
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) onChange()
  })
  addEventListener('storage', ({ key }) => {
    if (key === null || key === TOKEN || key === WALL) onChange()
  })
}
