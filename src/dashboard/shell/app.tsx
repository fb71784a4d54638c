import { type ReactNode, useEffect, useState } from 'react'
import { Provider as ReaderProvider } from 'urql'
import { ClientError } from '../../client/errors.js'
import { keepDraftsOf } from '../data/drafts.js'
import { Session, SessionContext, type Visitor } from '../data/session.js'
import { translated } from '../language/language.js'
import { problemInWords } from '../language/problems.js'
import { arrive, asksForName, enter } from '../sign-in/enter.js'
import type { Pass } from '../sign-in/link.js'
import { Doorstep, SignIn } from '../sign-in/sign-in.js'
import { followOtherTabs, pinToTab, savedToken } from '../sign-in/tokens.js'
import { PRODUCT } from '../ui/page.js'
import { toast } from '../ui/toasts.js'
import { Shell } from './shell.js'

const words = translated({
  en: { ended: 'Your sign-in has ended. Its token expired or was revoked, or you were suspended.' },
  zh: { ended: '登录已结束：令牌已过期或被撤销，或你已被停用。' },
})

type State =
  | { at: 'arriving'; isWaiting: boolean }
  | { at: 'door'; invite?: Pass; problem?: ClientError }
  | { at: 'hall'; session: Session }

function inHall(visitor: Visitor): State {
  if (!visitor.viewer) pinToTab(visitor.token)
  keepDraftsOf(visitor.viewer?.id)
  return { at: 'hall', session: new Session(visitor) }
}

async function bySavedToken(onWait: () => void): Promise<State> {
  const token = savedToken()
  try {
    return token ? inHall(await arrive(token, onWait)) : { at: 'door' }
  } catch (problem) {
    if (!(problem instanceof ClientError)) throw problem
    return { at: 'door', problem }
  }
}

async function byLink(link: Pass, onWait: () => void): Promise<State> {
  try {
    return inHall(await enter(link, undefined, onWait))
  } catch (problem) {
    if (!(problem instanceof ClientError)) throw problem
    if (asksForName(problem)) return { at: 'door', invite: link }
    // Whoever follows their link a second time is usually still signed in.
    const state = await bySavedToken(onWait)
    if (state.at !== 'hall') return { at: 'door', problem }
    toast(problemInWords(problem), { isProblem: true })
    return state
  }
}

export function App({ link }: { link?: Pass }): ReactNode {
  const [state, setState] = useState<State>({ at: 'arriving', isWaiting: false })
  const session = state.at === 'hall' ? state.session : undefined

  useEffect(() => {
    const onWait = (): void => setState({ at: 'arriving', isWaiting: true })
    followOtherTabs()
    void (link ? byLink(link, onWait) : bySavedToken(onWait)).then(setState)
  }, [link])

  useEffect(() => {
    if (state.at === 'door') keepDraftsOf(undefined)
  }, [state.at])

  useEffect(() => {
    session?.follow().catch(() => {
      setState({ at: 'door', problem: new ClientError('SIGNED_OUT', words.ended) })
    })
    return () => void session?.guild.close()
  }, [session])

  if (state.at === 'arriving') return state.isWaiting && <Doorstep title={PRODUCT} isWaiting />
  if (state.at === 'door') {
    return <SignIn {...state} onEntered={(visitor) => setState(inHall(visitor))} />
  }
  return (
    <SessionContext value={state.session}>
      <ReaderProvider value={state.session.reader}>
        <Shell />
      </ReaderProvider>
    </SessionContext>
  )
}
