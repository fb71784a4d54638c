import { GuildClient } from '../../client/client.js'
import { ClientError, Refused } from '../../client/errors.js'
import { mutations } from '../../client/generated/operations.js'
import { operation } from '../../client/operation.js'
import { withPlainRefusals } from '../data/plain-refusals.js'
import { type Identity, LOG_END } from '../data/session.js'
import type { ViewerFragment } from '../generated/graphql.js'
import { translated } from '../language/language.js'
import { toast } from '../ui/toasts.js'
import type { TokenOrCode } from './link.js'
import { browsersToken, savedToken, saveToken } from './tokens.js'

const THIS_TAB_ONLY = translated({
  en: 'Someone else is signed in to this browser, so this sign-in ends with this tab. To keep it, make a link under Account.',
  zh: '此浏览器已有其他人登录，所以本次登录只在当前标签页有效。如需保留，请在“账户”中生成链接。',
})

const VIEWER = operation<ViewerFragment | null>(
  '{ viewer { __typename id handle displayName ... on Member { role } } }',
)

const TOKEN_REFUSED = ['UNAUTHENTICATED', 'FORBIDDEN']

/** Whom a token signs in. It is null for a wall display. */
export type TokenHolder = Pick<ViewerFragment, 'id' | 'displayName'> | null

/** How signing in talks to the person meanwhile. */
export interface SignInPrompts {
  /** This is called while the guild cannot be reached. */
  onWait: () => void
  /**
   * A wall display and an account never share a browser, so this asks whether the present one may
   * end.
   */
  mayReplace: (present: TokenHolder) => Promise<boolean>
}

/** Waits out an outage, since a one-time code cannot be tried again by loading the page again. */
function clientWith(token: string | undefined, { onWait }: SignInPrompts): GuildClient {
  return new GuildClient({ url: location.origin, token, retries: Infinity, onRetry: onWait })
}

/**
 * Reads whom a token signs in, and where the log ends. `viewer` answers even someone who is
 * suspended, but the second query refuses them.
 */
export async function readIdentity(token: string, prompts: SignInPrompts): Promise<Identity> {
  const guild = clientWith(token, prompts)
  const [viewer, { cursor }] = await Promise.all([
    guild.query(VIEWER, {}),
    guild.query(LOG_END, {}),
  ])
  return { token, viewer, cursor }
}

/** Returns undefined unless there is a token and it works. */
async function holderOf(
  token: string | null,
  prompts: SignInPrompts,
): Promise<TokenHolder | undefined> {
  if (!token) return undefined
  try {
    return (await readIdentity(token, prompts)).viewer
  } catch (error) {
    // Any other failure must not look like a browser without a token, because its token would then be
    // replaced.
    if (error instanceof ClientError && TOKEN_REFUSED.includes(error.code)) return undefined
    throw error
  }
}

/**
 * Whether the refusal asks for a name. A person's invite, unlike a claim code or a link, does not say
 * who they are.
 */
export function asksForName(error: unknown): boolean {
  return error instanceof Refused && error.payload.userErrors[0]?.field?.join() === 'member'
}

async function redeem(
  given: TokenOrCode,
  displayName: string | undefined,
  prompts: SignInPrompts,
): Promise<{ token: string; holder: TokenHolder }> {
  if ('token' in given) {
    return { token: given.token, holder: (await readIdentity(given.token, prompts)).viewer }
  }
  const variables = { code: given.code, member: displayName ? { displayName } : undefined }
  const claim = withPlainRefusals(mutations.memberClaim)
  const claimed = await clientWith(undefined, prompts).mutate(claim, variables)
  return { token: claimed.token ?? '', holder: claimed.member ?? null }
}

/**
 * Signs in with a token or a code, and saves the token. It returns undefined if the person chose to
 * keep the sign-in that they had.
 */
export async function signInWith(
  given: TokenOrCode,
  displayName: string | undefined,
  prompts: SignInPrompts,
): Promise<Identity | undefined> {
  const tabs = await holderOf(savedToken(), prompts)
  const browsers =
    savedToken() === browsersToken() ? tabs : await holderOf(browsersToken(), prompts)

  let hasAgreed = false
  async function mayGoOn(asWall: boolean): Promise<boolean> {
    const inTheWay = [browsers, tabs].find((each) => (asWall ? each : each === null))
    if (inTheWay === undefined) return true
    hasAgreed ||= await prompts.mayReplace(inTheWay)
    return hasAgreed
  }

  // Asking before the code is spent leaves it good for the screen that it was meant for.
  if ('code' in given && !(await mayGoOn(given.isForWall ?? false))) return undefined
  const { token, holder } = await redeem(given, displayName, prompts)
  if (!(await mayGoOn(holder === null))) return undefined

  // A spent code's token is saved at once, so that it outlasts a reload during the next requests.
  const thisTabOnly = Boolean(holder && browsers && browsers.id !== holder.id)
  const account = thisTabOnly ? 'tab' : 'browser'
  saveToken(token, { as: holder ? account : 'wall', isOwn: holder !== null && 'code' in given })
  if (thisTabOnly) toast(THIS_TAB_ONLY, { isProblem: true })
  return readIdentity(token, prompts)
}
