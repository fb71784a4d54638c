import type { ReactNode } from 'react'
import { ExactText } from '../../ui/exact-text.js'
import styles from './diff.module.css'

/** Neighbouring lines of one kind share an element, so that a long diff needs few. */
const STRETCHES = /(?:\+[^\n]*\n?)+|(?:-[^\n]*\n?)+|@@[^\n]*\n?|(?:(?![-+]|@@)(?:[^\n]+\n?|\n))+/g

const FILE_NAMES = /^--- [^\n]*\n\+\+\+ [^\n]*\n(?=@@)/

function Stretch({ text }: { text: string }): ReactNode {
  const exact = <ExactText text={text} />
  if (text.startsWith('+')) return <ins>{exact}</ins>
  if (text.startsWith('-')) return <del>{exact}</del>
  return text.startsWith('@@') ? <span className="muted">{exact}</span> : exact
}

/** Shows a unified diff whole. Each line keeps its sign, so the colours are only a help. */
export function Diff({ text }: { text: string }): ReactNode {
  const [names = ''] = FILE_NAMES.exec(text) ?? []
  return (
    <pre className={styles.diff}>
      <span className="muted">
        <ExactText text={names} />
      </span>
      {Array.from(text.slice(names.length).matchAll(STRETCHES), (match) => (
        <Stretch key={match.index} text={match[0]} />
      ))}
    </pre>
  )
}
