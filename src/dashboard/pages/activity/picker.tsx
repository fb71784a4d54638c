import { Combobox, ComboboxItem, ComboboxPopover, ComboboxProvider } from '@ariakit/react'
import { X } from 'lucide-react'
import { type ReactNode, useEffect, useRef, useState } from 'react'
import type { ClientError } from '../../../client/errors.js'
import { useParameter } from '../../data/address.js'
import { translated } from '../../language/language.js'
import { problemInWords } from '../../language/problems.js'
import { Button } from '../../ui/button.js'
import { inputClass } from '../../ui/fields.js'
import styles from './activity.module.css'

const TYPING_PAUSE_MS = 200

const words = translated({
  en: { clear: 'Clear', none: 'No match. Try a whole word.' },
  zh: { clear: '清除', none: '没有匹配项，请输入完整的词。' },
})

interface PickerProps {
  /** The parameter of the address that it sets. */
  name: string
  label: string
  /** This is undefined until something has been searched for. */
  choices?: { value: string; name: string }[]
  error?: ClientError
  onSearch: (typed: string) => void
}

/** Picks one of more things than a select could hold. */
export function Picker({ name, label, choices, error, onSearch }: PickerProps): ReactNode {
  const [chosen, choose] = useParameter(name)
  const [draft, setDraft] = useState<string>()
  const input = useRef<HTMLInputElement>(null)
  const typed = draft?.normalize('NFKC').trim() ?? ''

  useEffect(() => {
    const timer = setTimeout(() => onSearch(typed), TYPING_PAUSE_MS)
    return () => clearTimeout(timer)
  }, [typed, onSearch])

  function pick(value: string): void {
    choose(value)
    setDraft(undefined)
    input.current?.focus()
  }

  const distinct = new Map(choices?.map((choice) => [choice.value, choice.name]))
  const remark = error ? problemInWords(error) : choices?.length === 0 && words.none
  return (
    <div className={styles.picker}>
      <ComboboxProvider
        value={draft ?? chosen}
        setValue={(text) => (text ? setDraft(text) : pick(''))}
      >
        <Combobox
          ref={input}
          autoSelect
          aria-label={label}
          placeholder={label}
          maxLength={100}
          className={inputClass}
        />
        <ComboboxPopover
          gutter={4}
          aria-label={label}
          unmountOnHide
          hidden={!typed || (distinct.size === 0 && !remark)}
          className={styles.choices}
        >
          {Array.from(distinct, ([value, title]) => (
            <ComboboxItem key={value} focusOnHover hideOnClick onClick={() => pick(value)}>
              <bdi className="grow clip">{title}</bdi> <span className="code">{value}</span>
            </ComboboxItem>
          ))}
          {remark && <ComboboxItem disabled>{remark}</ComboboxItem>}
        </ComboboxPopover>
      </ComboboxProvider>
      {chosen && (
        <Button variant="quiet" aria-label={`${words.clear}: ${label}`} onClick={() => pick('')}>
          <X />
        </Button>
      )}
    </div>
  )
}
