import { type ReactNode, useState } from 'react'
import { translated } from '../../language/language.js'
import { Button } from '../../ui/button.js'

const LONG_TEXT = { characters: 1200, lines: 14 }

const words = translated({
  en: { more: 'Show all', less: 'Show less' },
  zh: { more: '显示全部', less: '收起' },
})

function beginningOf(text: string): string {
  const lines = text.slice(0, LONG_TEXT.characters).split('\n', LONG_TEXT.lines)
  // The cut may have fallen inside a character.
  return lines.join('\n').replace(/[\ud800-\udbff]$/, '')
}

interface ExcerptProps {
  text: string
  /** Set this for a text that is never shortened. */
  isWhole?: boolean
  onOpen?: () => void
  children?: (shown: string) => ReactNode
}

/** Shows a program's text as it is. Of a long one, only the beginning is rendered until it is opened. */
export function Excerpt({ text, isWhole, onOpen, children }: ExcerptProps): ReactNode {
  const [isOpen, setOpen] = useState(false)
  const whole = text.replace(/\n$/, '')
  const beginning = isWhole ? whole : beginningOf(whole)
  const shown = isOpen ? whole : beginning

  function toggle(): void {
    if (!isOpen) onOpen?.()
    setOpen(!isOpen)
  }
  return (
    <>
      {children ? children(shown) : <pre>{shown}</pre>}
      {beginning !== whole && (
        <Button variant="quiet" aria-expanded={isOpen} onClick={toggle}>
          {isOpen ? words.less : words.more}
        </Button>
      )}
    </>
  )
}
