import { GuildClient } from '../../client/client.js'
import { ClientError, Refused } from '../../client/errors.js'
import { mutations } from '../../client/generated/operations.js'
import { operation } from '../../client/operation.js'
import { LOG_END, type Visitor } from '../data/session.js'
import type { ViewerFragment } from '../generated/graphql.js'
import { translated } from '../language/language.js'
import { toast } from '../ui/toasts.js'
import type { Pass } from './link.js'
import { browsersToken, saveToken } from './tokens.js'

const THIS_TAB_ONLY = translated({
  en: 'Someone else is signed in to this browser, so this sign-in ends with this tab. To keep it, make a link under Account.',
  zh: '此浏览器已有其他人登录，所以本次登录只在当前标签页有效。如需保留，请在“账户”中生成链接。',
})

const VIEWER = operation<ViewerFragment | null>(
  '{ viewer { __typename id handle displayName ... on Member { role } } }',
)

/** Waits out an outage, since a one-time code cannot be tried again by loading the page again. */
function clientWith(token: string | undefined, onWait: () => void): GuildClient {
  return new GuildClient({ url: location.origin, token, retries: Infinity, onRetry: onWait })
}

export async function arrive(token: string, onWait: () => void): Promise<Visitor> {
  const guild = clientWith(token, onWait)
  const [viewer, { cursor }] = await Promise.all([
    guild.query(VIEWER, {}),
    guild.query(LOG_END, {}),
  ])
  return { token, viewer, cursor }
}

/** Whether the browser's token is a working one of somebody else. */
async function holdsAnother({ viewer }: Visitor, onWait: () => void): Promise<boolean> {
  const token = browsersToken()
  if (!token) return false
  try {
    const holder = await clientWith(token, onWait).query(VIEWER, {})
    return holder !== null && holder.id !== viewer?.id
  } catch (error) {
    if (error instanceof ClientError) return false
    throw error
  }
}

/** A person's invite, unlike a claim code or a link, does not say who they are. */
export function asksForName(error: unknown): boolean {
  return error instanceof Refused && error.payload.userErrors[0]?.field?.join() === 'member'
}

async function tokenOf(
  pass: Pass,
  displayName: string | undefined,
  onWait: () => void,
): Promise<string> {
  if ('token' in pass) return pass.token
  const variables = { code: pass.code, member: displayName ? { displayName } : undefined }
  const { token } = await clientWith(undefined, onWait).mutate(mutations.memberClaim, variables)
  // The code is spent, so its token must outlast a reload during the requests that follow.
  if (token) saveToken(token, { thisTabOnly: browsersToken() !== null })
  return token ?? ''
}

export async function enter(
  pass: Pass,
  displayName: string | undefined,
  onWait: () => void,
): Promise<Visitor> {
  const visitor = await arrive(await tokenOf(pass, displayName, onWait), onWait)
  const thisTabOnly = await holdsAnother(visitor, onWait)
  saveToken(visitor.token, { thisTabOnly })
  if (thisTabOnly && visitor.viewer) toast(THIS_TAB_ONLY, { isProblem: true })
  return visitor
}
