import { MessagesSquare } from 'lucide-react'
import type { ReactNode } from 'react'
import { Link } from 'wouter'
import { paths } from '../../../data/address.js'
import type { ActorNameFragment } from '../../../generated/graphql.js'
import { formatList } from '../../../language/format.js'
import { translated } from '../../../language/language.js'
import { ActorLink, Avatar } from '../../../ui/actor.js'
import { buttonClass } from '../../../ui/button.js'
import { Markdown } from '../../../ui/markdown.js'
import { Badge } from '../../../ui/notice.js'
import { Deadline, Time } from '../../../ui/time.js'
import styles from './parts.module.css'

const MOST_FACES = 5

const words = translated({
  en: { room: 'Room', progress: 'Progress', overdue: 'Overdue' },
  zh: { room: '聊天室', progress: '进度', overdue: '已逾期' },
})

/** A page's full title, which its header has no room for, and what is to happen next. */
export function Headline({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.headline}>
      <h2>{title}</h2>
      <p className="inline">{children}</p>
    </div>
  )
}

/** A frame around something that waits for a decision. */
export function Panel({ children }: { children: ReactNode }): ReactNode {
  return <div className={`${styles.panel} stack`}>{children}</div>
}

export function Stacked({ children }: { children: ReactNode }): ReactNode {
  return <ul className={styles.stacked}>{children}</ul>
}

interface RemarkProps {
  author?: ActorNameFragment | null
  at: string
  label?: ReactNode
  text?: string | null
}

/** Who said something, when, and what. */
export function Remark({ author, at, label, text }: RemarkProps): ReactNode {
  return (
    <div className={styles.remark}>
      <div className="inline">
        {author && <ActorLink actor={author} />}
        {label}
        <Time value={at} />
      </div>
      {text && <Markdown text={text} />}
    </div>
  )
}

export function Labels({ items }: { items: string[] }): ReactNode {
  return items.map((item) => <Badge key={item}>{item}</Badge>)
}

export function Faces({ actors }: { actors: ActorNameFragment[] }): ReactNode {
  const shown = actors.slice(0, MOST_FACES)
  const names = formatList(shown.map((actor) => actor.displayName))
  return (
    // oxlint-disable-next-line jsx-a11y/prefer-tag-over-role -- it is drawn by its styles
    <span role="img" aria-label={names} title={names} className={styles.faces}>
      {shown.map((actor) => (
        <Avatar key={actor.id} actor={actor} />
      ))}
      {actors.length > shown.length && (
        <span className="code">+{actors.length - shown.length}</span>
      )}
    </span>
  )
}

/** The bar and its label come from the same numbers. Without a `total`, `done` is a percentage. */
export function Progress({ done, total }: { done: number; total?: number }): ReactNode {
  return (
    <span className={styles.progress}>
      <progress aria-label={words.progress} max={total ?? 100} value={done} />
      <span className="code">{total === undefined ? `${done}%` : `${done}/${total}`}</span>
    </span>
  )
}

function hasPassed(time: string): boolean {
  return Date.parse(time) < Date.now()
}

/** A deadline, marked if it had passed when the page was last read, with the work still to do. */
export function Due({ value, isOpen }: { value: string; isOpen: boolean }): ReactNode {
  return (
    <>
      {isOpen && hasPassed(value) && <Badge tone="bad">{words.overdue}</Badge>}
      <Deadline value={value} />
    </>
  )
}

export function RoomLink({ name }: { name: string }): ReactNode {
  return (
    <Link href={paths.room(name)} className={buttonClass()}>
      <MessagesSquare />
      {words.room}
    </Link>
  )
}
