import { randomUUID } from 'node:crypto'
import { decodeJwt } from 'jose/jwt/decode'
import { GuildClient } from '../../client/client.js'
import { ClientError, isTransient } from '../../client/errors.js'
import { mutations } from '../../client/generated/operations.js'
import { type Clock, HOUR, SECOND } from '../../platform/clock.js'
import { reasonOf } from '../../platform/errors.js'
import type { ProfileStore, SavedProfile } from './store.js'

/**
 * When a token was issued and when it expires. It is undefined for a malformed token, which the
 * guild will refuse.
 */
export function lifeOf(token: string): { issuedAt: Date; expiresAt: Date } | undefined {
  try {
    const { iat = 0, exp = 0 } = decodeJwt(token)
    return { issuedAt: new Date(iat * SECOND), expiresAt: new Date(exp * SECOND) }
  } catch {
    return undefined
  }
}

/** A run lasts a day at most. */
const LONGEST_RUN = 24 * HOUR

/**
 * A listener renews early, between two runs, so that no other command finds the token due while a
 * run that depends on it is going on.
 */
function isPastHalfLife(token: string, now: Date, isEarly: boolean): boolean {
  const life = lifeOf(token)
  if (!life) return false
  const half = (life.expiresAt.getTime() - life.issuedAt.getTime()) / 2
  const early = isEarly ? Math.min(LONGEST_RUN, half / 2) : 0
  return now.getTime() > life.issuedAt.getTime() + half - early
}

export interface RenewalOptions {
  clock: Clock
  warn: (message: string) => void
  /** A listener gives this. Renewing the token would end its run, so that waits while it is true. */
  isInRun?: () => boolean
}

/** A profile's token. It is read anew for each use, since another process may have renewed it. */
export class SavedToken {
  readonly #store: ProfileStore
  readonly #first: SavedProfile
  readonly #options: RenewalOptions
  #renewal: Promise<void> | undefined
  /** Keeps a refusal, or a clock that is far ahead, from causing a renewal with every request. */
  #restsUntil = 0

  constructor(store: ProfileStore, profile: SavedProfile, options: RenewalOptions) {
    this.#store = store
    this.#first = profile
    this.#options = options
  }

  /** The token to use now, renewed first if it is time. */
  async current(): Promise<string> {
    const profile = await this.#profile()
    if (!this.#renewal && !this.#isDue(profile)) return profile.token
    this.#renewal ??= this.#tryToRenew(profile.token).finally(() => {
      this.#renewal = undefined
    })
    await this.#renewal
    return (await this.#profile()).token
  }

  /** Waits for a renewal that is under way, whose answer must not be lost. */
  async settled(): Promise<void> {
    await this.#renewal
  }

  async #profile(): Promise<SavedProfile> {
    const { name, endpoint, handle } = this.#first
    const profile = await this.#store.find(name)
    if (profile?.endpoint === endpoint && profile.handle === handle) return profile
    throw new ClientError('UNAUTHENTICATED', `The profile ${name} was removed or replaced.`)
  }

  #isDue({ renews, renewalKey, token }: SavedProfile): boolean {
    const now = this.#options.clock()
    if (!renews || now.getTime() < this.#restsUntil) return false
    // A renewal that has begun may have ended the old token already.
    if (renewalKey !== undefined) return true
    const { isInRun } = this.#options
    return !isInRun?.() && isPastHalfLife(token, now, isInRun !== undefined)
  }

  /** A failure leaves the old token in use. */
  async #tryToRenew(token: string): Promise<void> {
    try {
      await this.#renew(token)
    } catch (error) {
      // The answer may have been lost, so the next request asks for it again.
      if (isTransient(error)) return
      // Either another process finished first, or the request that follows will say the same.
      const isEnded = error instanceof ClientError && error.code === 'UNAUTHENTICATED'
      if (!isEnded) this.#options.warn(`The token was not renewed. ${reasonOf(error)}`)
    }
    this.#restsUntil = this.#options.clock().getTime() + HOUR
  }

  /**
   * A second rotation would revoke the token that the first one returned. So the idempotency key is
   * saved before the guild is asked, and a process that renews at the same time, or after a crash,
   * gets the same new token.
   */
  async #renew(old: string): Promise<void> {
    const newKey = randomUUID()
    const begun = await this.#changeHolders(old, (holder) => ({
      ...holder,
      renewalKey: holder.renewalKey ?? newKey,
    }))
    const idempotencyKey = begun.find((profile) => profile.token === old)?.renewalKey
    if (!idempotencyKey) return

    const guild = new GuildClient({ url: this.#first.endpoint, token: old })
    const { token } = await guild.mutate(mutations.credentialRotate, { idempotencyKey })
    if (token) await this.replace(old, token)
  }

  /** Saves the successor of a token, in every profile that holds it. */
  async replace(old: string, token: string): Promise<void> {
    await this.#changeHolders(old, (holder) => ({ ...holder, token, renewalKey: undefined }))
  }

  /** One token may have been saved under several names. */
  #changeHolders(
    token: string,
    change: (holder: SavedProfile) => SavedProfile,
  ): Promise<SavedProfile[]> {
    return this.#store.update((profiles) =>
      profiles.map((profile) => (profile.token === token ? change(profile) : profile)),
    )
  }
}
