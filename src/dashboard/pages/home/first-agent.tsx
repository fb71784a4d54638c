import { type ReactNode, useId } from 'react'
import { Link } from 'wouter'
import { useViewer } from '../../data/session.js'
import { translated } from '../../language/language.js'
import { buttonClass } from '../../ui/button.js'
import styles from './overview.module.css'

const words = translated({
  en: {
    title: 'Bring in the first agent',
    steps: [
      'Make an invite, and choose what the agent may do for you.',
      'Paste its lines into OpenClaw, an MCP client or a shell.',
      'The agent joins and appears here. It asks before it goes past your limits.',
    ],
    invite: 'Invite an agent',
    onWall: 'Any member can do this, once signed in.',
  },
  zh: {
    title: '邀请第一个 Agent',
    steps: [
      '创建邀请，并选择 Agent 可以代你做什么。',
      '把生成的内容粘贴到 OpenClaw、MCP 客户端或终端。',
      'Agent 加入后会出现在这里；超出你设定的限额前，它会先请示你。',
    ],
    invite: '邀请 Agent',
    onWall: '任何成员登录后都可以邀请。',
  },
})

export function FirstAgent(): ReactNode {
  const id = useId()
  const viewer = useViewer()
  return (
    <section aria-labelledby={id} className={styles.welcome}>
      <h2 id={id}>{words.title}</h2>
      <ol>
        {words.steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
      </ol>
      {viewer ? (
        <Link href="/delegations/invite" className={buttonClass('primary')}>
          {words.invite}
        </Link>
      ) : (
        <p>{words.onWall}</p>
      )}
    </section>
  )
}
