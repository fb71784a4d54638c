import type { ReactNode } from 'react'
import { translated } from '../../language/language.js'
import type { Entries } from '../../ui/entries.js'
import { SecretDialog } from '../../ui/secret-dialog.js'

const words = translated({
  en: {
    described: (how: string) => `${how} A code works once, for 10 minutes.`,
    submit: 'Get a code',
    line: 'Line to send',
  },
  zh: {
    described: (how) => `${how}验证码只能使用一次，10 分钟内有效。`,
    submit: '获取验证码',
    line: '要发送的指令',
  },
})

interface CodeDialogProps {
  title: string
  description: string
  command: 'bind' | 'link'
  issue: (entries: Entries) => Promise<{ code?: string | null }>
  closesWithOpener?: boolean
  children?: ReactNode
}

/** Gets a one-time code, and shows the line that uses it in a chat. */
export function CodeDialog({ description, command, issue, ...dialog }: CodeDialogProps): ReactNode {
  return (
    <SecretDialog
      {...dialog}
      description={words.described(description)}
      submit={words.submit}
      label={words.line}
      make={async (entries) => `/teamroom ${command} ${(await issue(entries)).code}`}
    />
  )
}
