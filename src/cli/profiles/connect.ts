import { type ClientOptions, GuildClient } from '../../client/client.js'
import { endpointOf } from '../../client/endpoint.js'
import { ClientError } from '../../client/errors.js'
import { type Clock, systemClock } from '../../platform/clock.js'
import { invocation } from '../invocation.js'
import { note } from '../terminal/output.js'
import { savedGuestTokens } from './guest-tokens.js'
import { profileName } from './names.js'
import { renewingTransport } from './renewing-transport.js'
import { type RenewalOptions, SavedToken } from './saved-token.js'
import { type Environment, ProfileStore } from './store.js'

export interface ConnectionOptions extends Pick<ClientOptions, 'signal' | 'onRetry'> {
  env?: Environment
  clock?: Clock
  warn?: (message: string) => void
  isInRun?: RenewalOptions['isInRun']
  /** Lets GUILD_URL be used with no token at all. */
  mayBeAnonymous?: boolean
}

function notSignedIn(message: string): ClientError {
  return new ClientError('NOT_SIGNED_IN', message)
}

/**
 * A client for the chosen profile, whose token it keeps renewed. GUILD_URL and GUILD_TOKEN come before
 * GUILD_PROFILE and the default profile, but not before a profile that the options name.
 */
export async function clientFromOptions(
  options: { profile?: string },
  connection: ConnectionOptions = {},
): Promise<GuildClient> {
  const { env = invocation().env, clock = systemClock, warn = note, ...rest } = connection
  const { mayBeAnonymous, isInRun, ...retrying } = rest
  const overrides = options.profile === undefined ? env : {}
  const url = overrides.GUILD_URL?.trim()
  const token = overrides.GUILD_TOKEN?.trim()
  const store = new ProfileStore(env)
  function settingsFor(homeToken: string): Pick<ClientOptions, 'guestTokens'> {
    return { ...retrying, guestTokens: savedGuestTokens(store, homeToken) }
  }
  if (url && token) return new GuildClient({ url, token, ...settingsFor(token) })

  const name = profileName(options.profile, env)
  const profile = await store.find(name)
  if (url && endpointOf(url) !== profile?.endpoint) {
    if (mayBeAnonymous) return new GuildClient({ url, ...retrying })
    const saved = profile ? `is for ${profile.endpoint}` : 'does not exist'
    throw notSignedIn(`GUILD_URL is set without GUILD_TOKEN, and the profile ${name} ${saved}.`)
  }
  if (!profile) {
    if (token) throw notSignedIn('GUILD_TOKEN is set without GUILD_URL.')
    const others = (await store.all()).map((each) => each.name).join(', ')
    throw notSignedIn(`There is no profile called ${name}.${others && ` Saved: ${others}.`}`)
  }
  if (token) return new GuildClient({ url: profile.endpoint, token, ...settingsFor(token) })

  const saved = new SavedToken(store, profile, { clock, warn, isInRun })
  const transport = renewingTransport(profile.endpoint, saved)
  return new GuildClient({ transport, ...settingsFor(profile.token) })
}
