import { Search } from 'lucide-react'
import { type ComponentProps, type ReactNode, useEffect, useId, useRef, useState } from 'react'
import { useParameter } from '../data/address.js'
import styles from './controls.module.css'

const TYPING_PAUSE_MS = 250

/** The class name for a control that is none of those below. */
export const inputClass = styles.input

interface Labelled {
  label: string
  hint?: string
}

interface ControlProps {
  id: string
  className?: string
  'aria-describedby'?: string
}

function Field({
  label,
  hint,
  children,
}: Labelled & { children: (props: ControlProps) => ReactNode }): ReactNode {
  const id = useId()
  const hintId = hint && `${id}-hint`
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      {children({ id, className: inputClass, 'aria-describedby': hintId })}
      {hint && <small id={hintId}>{hint}</small>}
    </div>
  )
}

export function TextField({
  label,
  hint,
  ...props
}: Labelled & ComponentProps<'input'>): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(control) => <input autoComplete="off" {...control} {...props} />}
    </Field>
  )
}

export function TextArea({
  label,
  hint,
  ...props
}: Labelled & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field label={label} hint={hint}>
      {(control) => <textarea rows={3} {...control} {...props} />}
    </Field>
  )
}

/** Labels by value. */
type Options = Record<string, string>

function optionsOf(options: Options): ReactNode {
  return Object.entries(options).map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ))
}

type SelectProps = Labelled & ComponentProps<'select'> & { options: Options }

export function SelectField({ label, hint, options, onChange, ...props }: SelectProps): ReactNode {
  // The chosen option stays in the list. An event may take it away, and the browser would then
  // silently choose another.
  const [everOffered, setEverOffered] = useState(options)
  if (Object.keys(options).some((value) => !(value in everOffered))) {
    setEverOffered({ ...everOffered, ...options })
  }
  const [chosen, setChosen] = useState(String(props.defaultValue ?? Object.keys(options)[0]))
  const kept = Object.entries(everOffered).filter(([value]) => value === chosen)

  return (
    <Field label={label} hint={hint}>
      {(control) => (
        <select
          {...control}
          {...props}
          onChange={(event) => {
            setChosen(event.target.value)
            onChange?.(event)
          }}
        >
          {optionsOf(chosen in options ? options : { ...options, ...Object.fromEntries(kept) })}
        </select>
      )}
    </Field>
  )
}

/** A checkbox, or with `type="radio"` one of a group. */
export function Tick({ label, hint, ...props }: Labelled & ComponentProps<'input'>): ReactNode {
  return (
    <label className={styles.tick}>
      <input type="checkbox" {...props} />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  )
}

export function FieldGroup({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <fieldset className={styles.group}>
      <legend>{label}</legend>
      {children}
    </fieldset>
  )
}

/** Fields side by side, where there is room. */
export function FieldRow({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.fieldRow}>{children}</div>
}

/** Sets a parameter of the address. Give the value '' to the option that filters nothing. */
export function Filter({
  name,
  label,
  options,
}: {
  name: string
  label: string
  options: Options
}): ReactNode {
  const [value, set] = useParameter(name)
  return (
    <select
      aria-label={label}
      className={styles.filter}
      value={value}
      onChange={(event) => set(event.target.value)}
    >
      {optionsOf(options)}
    </select>
  )
}

/** Sets a parameter of the address, once typing pauses. */
export function SearchBox({ label, name = 'q' }: { label: string; name?: string }): ReactNode {
  const [value, set] = useParameter(name)
  const input = useRef<HTMLInputElement>(null)
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined)

  useEffect(() => () => clearTimeout(timer.current), [])
  // The field follows the address, which can also change without it, as with the Back button.
  useEffect(() => {
    if (input.current && input.current !== document.activeElement) input.current.value = value
  }, [value])

  function onTyping(typed: string): void {
    clearTimeout(timer.current)
    timer.current = setTimeout(() => set(typed.trim()), TYPING_PAUSE_MS)
  }
  return (
    <div className={styles.search}>
      <Search />
      <input
        ref={input}
        type="search"
        aria-label={label}
        placeholder={label}
        maxLength={200}
        className={inputClass}
        onChange={(event) => onTyping(event.target.value)}
      />
    </div>
  )
}
