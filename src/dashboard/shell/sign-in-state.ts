import { decodeJwt } from 'jose/jwt/decode'
import { ClientError } from '../../client/errors.js'
import { keepDraftsOf } from '../data/drafts.js'
import { Session, type Visitor } from '../data/session.js'
import { Store } from '../data/store.js'
import { translated } from '../language/language.js'
import { problemInWords } from '../language/problems.js'
import type { Pass } from '../sign-in/link.js'
import { arrive, asksForName, enter, type Usher } from '../sign-in/redeem.js'
import type { Question } from '../sign-in/replace-question.js'
import { forgetTabsToken, isWallToken, savedToken } from '../sign-in/tokens.js'
import { dismissToast, toast } from '../ui/toasts.js'

const words = translated({
  en: {
    ended: 'Your sign-in has ended. Its token expired or was revoked, or you were suspended.',
    wallEnded: 'This browser is no longer a wall display, because someone signed in to it.',
  },
  zh: {
    ended: '登录已结束：令牌已过期或被撤销，或你已被停用。',
    wallEnded: '有人在此浏览器中登录，大屏展示已结束。',
  },
})

type Whereabouts =
  | { at: 'arriving'; isWaiting: boolean }
  | ({ at: 'question' } & Question)
  | { at: 'door'; invite?: Pass; problem?: ClientError }
  | { at: 'hall'; session: Session }

const ARRIVING: Whereabouts = { at: 'arriving', isWaiting: false }

/** Whether this tab is signed in and, if it is not, which step of signing in it shows. */
export const whereabouts = new Store<Whereabouts>(ARRIVING)

function moveTo(next: Whereabouts): void {
  const before = whereabouts.get()
  if (before.at === 'hall') {
    void before.session.guild.close()
    dismissToast()
  }
  if (before.at === 'hall' || next.at === 'door') keepDraftsOf(undefined)
  whereabouts.set(next)
}

const usher: Usher = {
  onWait: () => moveTo({ at: 'arriving', isWaiting: true }),
  async mayReplace(present) {
    const agreed = await new Promise<boolean>((answer) => {
      moveTo({ at: 'question', present, answer })
    })
    moveTo(ARRIVING)
    return agreed
  },
}

function showHall(visitor: Visitor): void {
  const session = new Session(visitor)
  moveTo({ at: 'hall', session })
  keepDraftsOf(visitor.viewer?.id)
  session.follow().catch(() => {
    if (session.guild.signal.aborted) return
    moveTo({ at: 'door', problem: new ClientError('SIGNED_OUT', words.ended) })
  })
  // Another tab may have changed the token while this one was signing in.
  followToken()
}

async function bySavedToken(): Promise<Visitor | undefined> {
  const token = savedToken()
  if (!token) return undefined
  const visitor = await attempt(() => arrive(token, usher))
  // Another tab may have replaced the token, and ended it, in the meantime.
  if (savedToken() !== token) return bySavedToken()
  if (visitor instanceof ClientError) throw visitor
  if (visitor.viewer || isWallToken(token)) return visitor
  // An older version saved this wall display's token, and may have left an account's token beneath it.
  const wall = await enter({ token }, undefined, usher)
  if (wall) return wall
  forgetTabsToken()
  return bySavedToken()
}

async function attempt<Result>(way: () => Promise<Result>): Promise<Result | ClientError> {
  try {
    return await way()
  } catch (problem) {
    if (!(problem instanceof ClientError)) throw problem
    return problem
  }
}

/** Signs in by the link, if there is one and it works, and otherwise by the saved token. */
export async function comeIn(link?: Pass): Promise<void> {
  moveTo(ARRIVING)
  const linked = link && (await attempt(() => enter(link, undefined, usher)))
  if (asksForName(linked)) return moveTo({ at: 'door', invite: link })
  if (linked && !(linked instanceof ClientError)) return showHall(linked)

  // Whoever follows their link a second time is usually still signed in.
  const saved = await attempt(bySavedToken)
  if (!saved || saved instanceof ClientError)
    return moveTo({ at: 'door', problem: linked ?? saved })
  showHall(saved)
  if (linked) toast(problemInWords(linked), { isProblem: true })
}

/** Signs in by what was typed into the form. A problem is thrown, for the form to show. */
export async function comeInAtDoor(
  pass: Pass,
  displayName: string | undefined,
  onWait: () => void,
): Promise<void> {
  const entered = await attempt(() => enter(pass, displayName, { ...usher, onWait }))
  if (!entered) return comeIn()
  if (!(entered instanceof ClientError)) return showHall(entered)
  if (whereabouts.get().at === 'door') throw entered
  // A question has taken the form off the screen, so the form is shown again with the problem.
  moveTo(asksForName(entered) ? { at: 'door', invite: pass } : { at: 'door', problem: entered })
}

function followInHall(session: Session, token: string | null): void {
  const { viewer } = session.visitor
  if (token === session.token.get()) return
  const isAccount = token !== null && !isWallToken(token)
  if (isAccount && decodeJwt(token).sub === viewer?.id) {
    session.token.set(token)
  } else if (isAccount && !viewer) {
    // A wall display must not turn into the account of whoever signed in, since anyone can see it.
    moveTo({ at: 'door', problem: new ClientError('WALL_ENDED', words.wallEnded) })
  } else {
    void comeIn()
  }
}

/**
 * Follows the saved token, so that signing in, signing out, renewing or becoming a wall display in
 * one tab holds for the others.
 */
export function followToken(): void {
  const token = savedToken()
  const now = whereabouts.get()
  if (now.at === 'hall') followInHall(now.session, token)
  if (now.at === 'door' && !now.invite && now.problem?.code !== 'WALL_ENDED') void comeIn()
}
