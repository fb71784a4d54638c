import type { ReactNode } from 'react'
import { translated } from '../language/language.js'
import { Button } from '../ui/button.js'
import type { TokenHolder } from './redeem.js'
import { SignInFrame } from './sign-in.js'

const words = translated({
  en: {
    toWall: {
      title: 'Make this browser a wall display?',
      confirm: 'Sign out and show the wall',
    },
    signedIn: (name: string) =>
      `It is signed in as ${name}. Anyone can walk up to a wall, so every tab of this browser is signed out first. To get back in, you will need a link from another device.`,
    instead: 'To stay signed in here, cancel and open the link in a private window.',
    toAccount: {
      title: 'End the wall display?',
      confirm: 'End the wall and sign in',
    },
    isWall:
      'This browser is a wall display. Signing in ends that in every tab, and whoever uses the browser can then act as you.',
    cancel: 'Cancel',
  },
  zh: {
    toWall: { title: '把此浏览器用作大屏展示？', confirm: '退出登录并显示大屏' },
    signedIn: (name) =>
      `当前登录的是 ${name}。任何人都可能接触大屏，所以此浏览器的所有标签页都会先退出登录。要再次登录，需要在另一台设备上生成链接。`,
    instead: '如果想在这里保持登录，请取消，改在无痕窗口中打开链接。',
    toAccount: { title: '结束大屏展示？', confirm: '结束大屏并登录' },
    isWall:
      '此浏览器正用作大屏展示。登录会结束所有标签页中的展示，之后使用此浏览器的人都能以你的身份行动。',
    cancel: '取消',
  },
})

export interface Question {
  /** Whose sign-in would have to end. */
  present: TokenHolder
  answer: (mayReplace: boolean) => void
}

export function ReplaceQuestion({ present, answer }: Question): ReactNode {
  const { title, confirm } = present ? words.toWall : words.toAccount
  return (
    <SignInFrame title={title} isWaiting={false}>
      <p>{present ? words.signedIn(present.displayName) : words.isWall}</p>
      {present && <p className="muted">{words.instead}</p>}
      <Button variant="danger" onClick={() => answer(true)}>
        {confirm}
      </Button>
      <Button onClick={() => answer(false)}>{words.cancel}</Button>
    </SignInFrame>
  )
}
