import { decodeJwt } from 'jose/jwt/decode'
import { ClientError } from '../../client/errors.js'
import { keepDraftsOf } from '../data/drafts.js'
import { BrowserSession, type Identity } from '../data/session.js'
import { Store } from '../data/store.js'
import { translated } from '../language/language.js'
import { problemInWords } from '../language/problems.js'
import type { TokenOrCode } from '../sign-in/link.js'
import { asksForName, readIdentity, type SignInPrompts, signInWith } from '../sign-in/redeem.js'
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

type SignInState =
  | { step: 'signing in'; isWaiting: boolean }
  | ({ step: 'question' } & Question)
  | { step: 'signed out'; invite?: TokenOrCode; problem?: ClientError }
  | { step: 'signed in'; session: BrowserSession }

const SIGNING_IN: SignInState = { step: 'signing in', isWaiting: false }

/** Whether this tab is signed in and, if it is not, which step of signing in it shows. */
export const signInState = new Store<SignInState>(SIGNING_IN)

function setSignInState(next: SignInState): void {
  const before = signInState.get()
  if (before.step === 'signed in') {
    void before.session.guild.close()
    dismissToast()
  }
  if (before.step === 'signed in' || next.step === 'signed out') keepDraftsOf(undefined)
  signInState.set(next)
}

const prompts: SignInPrompts = {
  onWait: () => setSignInState({ step: 'signing in', isWaiting: true }),
  async mayReplace(present) {
    const agreed = await new Promise<boolean>((answer) => {
      setSignInState({ step: 'question', present, answer })
    })
    setSignInState(SIGNING_IN)
    return agreed
  },
}

function startSession(identity: Identity): void {
  const session = new BrowserSession(identity)
  setSignInState({ step: 'signed in', session })
  keepDraftsOf(identity.viewer?.id)
  session.follow().catch(() => {
    if (session.guild.signal.aborted) return
    setSignInState({ step: 'signed out', problem: new ClientError('SIGNED_OUT', words.ended) })
  })
  // Another tab may have changed the token while this one was signing in.
  followToken()
}

async function bySavedToken(): Promise<Identity | undefined> {
  const token = savedToken()
  if (!token) return undefined
  const identity = await attempt(() => readIdentity(token, prompts))
  // Another tab may have replaced the token, and ended it, in the meantime.
  if (savedToken() !== token) return bySavedToken()
  if (identity instanceof ClientError) throw identity
  if (identity.viewer || isWallToken(token)) return identity
  // An older version saved this wall display's token, and may have left an account's token beneath it.
  const wall = await signInWith({ token }, undefined, prompts)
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
export async function signIn(link?: TokenOrCode): Promise<void> {
  setSignInState(SIGNING_IN)
  const linked = link && (await attempt(() => signInWith(link, undefined, prompts)))
  if (asksForName(linked)) return setSignInState({ step: 'signed out', invite: link })
  if (linked && !(linked instanceof ClientError)) return startSession(linked)

  // Whoever follows their link a second time is usually still signed in.
  const saved = await attempt(bySavedToken)
  if (!saved || saved instanceof ClientError)
    return setSignInState({ step: 'signed out', problem: linked ?? saved })
  startSession(saved)
  if (linked) toast(problemInWords(linked), { isProblem: true })
}

/** Signs in by what was typed into the form. A problem is thrown, for the form to show. */
export async function signInWithForm(
  given: TokenOrCode,
  displayName: string | undefined,
  onWait: () => void,
): Promise<void> {
  const entered = await attempt(() => signInWith(given, displayName, { ...prompts, onWait }))
  if (!entered) return signIn()
  if (!(entered instanceof ClientError)) return startSession(entered)
  if (signInState.get().step === 'signed out') throw entered
  // A question has taken the form off the screen, so the form is shown again with the problem.
  setSignInState(
    asksForName(entered)
      ? { step: 'signed out', invite: given }
      : { step: 'signed out', problem: entered },
  )
}

function followTokenInSession(session: BrowserSession, token: string | null): void {
  const { viewer } = session.identity
  if (token === session.token.get()) return
  const isAccount = token !== null && !isWallToken(token)
  if (isAccount && decodeJwt(token).sub === viewer?.id) {
    session.token.set(token)
  } else if (isAccount && !viewer) {
    // A wall display must not turn into the account of whoever signed in, since anyone can see it.
    setSignInState({ step: 'signed out', problem: new ClientError('WALL_ENDED', words.wallEnded) })
  } else {
    void signIn()
  }
}

/**
 * Follows the saved token, so that signing in, signing out, renewing or becoming a wall display in
 * one tab holds for the others.
 */
export function followToken(): void {
  const token = savedToken()
  const now = signInState.get()
  if (now.step === 'signed in') followTokenInSession(now.session, token)
  if (now.step === 'signed out' && !now.invite && now.problem?.code !== 'WALL_ENDED') void signIn()
}
