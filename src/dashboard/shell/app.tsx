import type { ReactNode } from 'react'
import { Provider as ReaderProvider } from 'urql'
import { SessionContext } from '../data/session.js'
import { useStore } from '../data/store.js'
import { ReplaceQuestion } from '../sign-in/replace-question.js'
import { SignIn, SignInFrame } from '../sign-in/sign-in.js'
import { PRODUCT } from '../ui/page.js'
import { Shell } from './shell.js'
import { signInState, signInWithForm } from './sign-in-state.js'

export function App(): ReactNode {
  const state = useStore(signInState)

  if (state.step === 'signing in')
    return state.isWaiting && <SignInFrame title={PRODUCT} isWaiting />
  if (state.step === 'question') return <ReplaceQuestion {...state} />
  if (state.step === 'signed out') {
    return <SignIn {...state} onSubmit={signInWithForm} />
  }
  return (
    <SessionContext value={state.session}>
      <ReaderProvider value={state.session.reader}>
        <Shell />
      </ReaderProvider>
    </SessionContext>
  )
}
