import { type ReactNode, useState } from 'react'
import type { ClientError } from '../../client/errors.js'
import { translated } from '../language/language.js'
import { problemInWords } from '../language/problems.js'
import crest from '../shell/crest.svg'
import { Preferences } from '../shell/preferences.js'
import type { Entries } from '../ui/entries.js'
import { TextField } from '../ui/fields.js'
import { Form } from '../ui/form.js'
import { Notice } from '../ui/notice.js'
import { PRODUCT } from '../ui/page.js'
import { type TokenOrCode, tokenOrCodeIn } from './link.js'
import { asksForName } from './redeem.js'
import styles from './sign-in.module.css'

const words = translated({
  en: {
    signIn: 'Sign in',
    pass: 'Link, code or token',
    passHint:
      'A code or link from another device, a claim code from your agent, or an invite from a moderator.',
    operator: 'If you run this guild, print a link with',
    welcome: 'Welcome',
    name: 'Your name',
    nameHint: 'The others in the guild will see it.',
    join: 'Join the guild',
    waiting: 'The guild cannot be reached. Trying again…',
  },
  zh: {
    signIn: '登录',
    pass: '链接、登录码、邀请码或令牌',
    passHint: '另一台设备生成的登录码或链接、你的 Agent 给你的认领码，或管理员发的邀请码。',
    operator: '如果协会由你运行，可用此命令生成链接：',
    welcome: '欢迎',
    name: '你的名字',
    nameHint: '协会里的其他人会看到它。',
    join: '加入协会',
    waiting: '无法连接到协会，正在重试…',
  },
})

export function SignInFrame({
  title,
  isWaiting,
  children,
}: {
  title: string
  isWaiting: boolean
  children?: ReactNode
}): ReactNode {
  return (
    <main className={styles.frame}>
      <title>{PRODUCT}</title>
      <div className={`${styles.card} stack`}>
        <img src={crest} alt="" width={36} height={36} />
        <h1>{title}</h1>
        {isWaiting && <Notice tone="warn">{words.waiting}</Notice>}
        {children}
      </div>
      <Preferences />
    </main>
  )
}

interface SignInProps {
  /** An invite that came in the address, and waits for a name. */
  invite?: TokenOrCode
  problem?: ClientError
  onSubmit: (
    given: TokenOrCode,
    displayName: string | undefined,
    onWait: () => void,
  ) => Promise<void>
}

export function SignIn({ invite: linked, problem, onSubmit }: SignInProps): ReactNode {
  const [invite, setInvite] = useState(linked)
  const [isWaiting, setWaiting] = useState(false)
  const [hasTried, setTried] = useState(false)

  async function submit(entries: Entries): Promise<void> {
    const given = invite ?? tokenOrCodeIn(entries.text('pass'))
    setTried(true)
    try {
      await onSubmit(given, entries.optional('name'), () => setWaiting(true))
    } catch (error) {
      if (invite || !asksForName(error)) throw error
      setInvite(given)
    } finally {
      setWaiting(false)
    }
  }

  if (invite) {
    return (
      <SignInFrame title={words.welcome} isWaiting={isWaiting}>
        <Form
          key="name"
          submit={words.join}
          onSubmit={submit}
          onCancel={() => setInvite(undefined)}
        >
          <TextField name="name" label={words.name} hint={words.nameHint} required />
        </Form>
      </SignInFrame>
    )
  }
  return (
    <SignInFrame title={PRODUCT} isWaiting={isWaiting}>
      {problem && !hasTried && <Notice tone="bad">{problemInWords(problem)}</Notice>}
      <Form key="pass" submit={words.signIn} onSubmit={submit}>
        <TextField name="pass" label={words.pass} hint={words.passHint} required />
      </Form>
      <p className={styles.operator}>
        {words.operator} <code>guild admin link</code>
      </p>
    </SignInFrame>
  )
}
