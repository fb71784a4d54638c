import type { ReactNode } from 'react'
import { Provider as ReaderProvider } from 'urql'
import { SessionContext } from '../data/session.js'
import { useStore } from '../data/store.js'
import { ReplaceQuestion } from '../sign-in/replace-question.js'
import { Doorstep, SignIn } from '../sign-in/sign-in.js'
import { PRODUCT } from '../ui/page.js'
import { Shell } from './shell.js'
import { comeInAtDoor, whereabouts } from './sign-in-state.js'

export function App(): ReactNode {
  const state = useStore(whereabouts)

  if (state.at === 'arriving') return state.isWaiting && <Doorstep title={PRODUCT} isWaiting />
  if (state.at === 'question') return <ReplaceQuestion {...state} />
  if (state.at === 'door') {
    return <SignIn {...state} enter={comeInAtDoor} />
  }
  return (
    <SessionContext value={state.session}>
      <ReaderProvider value={state.session.reader}>
        <Shell />
      </ReaderProvider>
    </SessionContext>
  )
}
