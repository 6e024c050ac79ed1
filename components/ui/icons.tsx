// Lucide's own components work out their markup anew each time, which was a sixth of a page's cost.
import * as shapes from "lucide";
import { type ComponentProps, createElement, type ReactNode } from "react";

export type IconType = (props: ComponentProps<"svg"> & { size?: number }) => ReactNode;

/** The frame's style sheet gives it its stroke. A screen reader skips it, unless it has a label. */
/* @__NO_SIDE_EFFECTS__ */
function iconOf(shape: shapes.IconNode): IconType {
  const parts = shape.map(([tag, attributes], key) => createElement(tag, { ...attributes, key }));
  return ({ size = 24, ...props }) => (
    <svg
      data-icon=""
      width={size}
      height={size}
      viewBox="0 0 24 24"
      aria-hidden={!props["aria-label"]}
      {...props}
    >
      {parts}
    </svg>
  );
}

export const ArrowDown = iconOf(shapes.ArrowDown);
export const ArrowDownToLine = iconOf(shapes.ArrowDownToLine);
export const ArrowRight = iconOf(shapes.ArrowRight);
export const ArrowUp = iconOf(shapes.ArrowUp);
export const Building2 = iconOf(shapes.Building2);
export const CaseSensitive = iconOf(shapes.CaseSensitive);
export const ChartColumn = iconOf(shapes.ChartColumn);
export const Check = iconOf(shapes.Check);
export const ChevronDown = iconOf(shapes.ChevronDown);
export const ChevronUp = iconOf(shapes.ChevronUp);
export const ChevronsDown = iconOf(shapes.ChevronsDown);
export const CircleCheck = iconOf(shapes.CircleCheck);
export const CircleDot = iconOf(shapes.CircleDot);
export const CircleMinus = iconOf(shapes.CircleMinus);
export const CircleStop = iconOf(shapes.CircleStop);
export const CircleX = iconOf(shapes.CircleX);
export const Clock = iconOf(shapes.Clock);
export const CloudOff = iconOf(shapes.CloudOff);
export const Code = iconOf(shapes.Code);
export const Copy = iconOf(shapes.Copy);
export const Download = iconOf(shapes.Download);
export const Ellipsis = iconOf(shapes.Ellipsis);
export const ExternalLink = iconOf(shapes.ExternalLink);
export const Eye = iconOf(shapes.Eye);
export const EyeOff = iconOf(shapes.EyeOff);
export const FileText = iconOf(shapes.FileText);
export const FileX = iconOf(shapes.FileX);
export const Flag = iconOf(shapes.Flag);
export const Flame = iconOf(shapes.Flame);
export const FoldVertical = iconOf(shapes.FoldVertical);
export const GitFork = iconOf(shapes.GitFork);
export const Globe = iconOf(shapes.Globe);
export const History = iconOf(shapes.History);
export const Hourglass = iconOf(shapes.Hourglass);
export const Inbox = iconOf(shapes.Inbox);
export const Info = iconOf(shapes.Info);
export const KeyRound = iconOf(shapes.KeyRound);
export const Lightbulb = iconOf(shapes.Lightbulb);
export const Link = iconOf(shapes.Link);
export const Link2 = iconOf(shapes.Link2);
export const ListFilter = iconOf(shapes.ListFilter);
export const Lock = iconOf(shapes.Lock);
export const LockKeyhole = iconOf(shapes.LockKeyhole);
export const MapPinOff = iconOf(shapes.MapPinOff);
export const MessageSquareWarning = iconOf(shapes.MessageSquareWarning);
export const OctagonAlert = iconOf(shapes.OctagonAlert);
export const Paperclip = iconOf(shapes.Paperclip);
export const Pencil = iconOf(shapes.Pencil);
export const Pin = iconOf(shapes.Pin);
export const Plus = iconOf(shapes.Plus);
export const Printer = iconOf(shapes.Printer);
export const QrCode = iconOf(shapes.QrCode);
export const Redo2 = iconOf(shapes.Redo2);
export const Regex = iconOf(shapes.Regex);
export const Search = iconOf(shapes.Search);
export const SearchX = iconOf(shapes.SearchX);
export const Settings2 = iconOf(shapes.Settings2);
export const Share2 = iconOf(shapes.Share2);
export const ShieldCheck = iconOf(shapes.ShieldCheck);
export const SlidersHorizontal = iconOf(shapes.SlidersHorizontal);
export const Tag = iconOf(shapes.Tag);
export const TextWrap = iconOf(shapes.TextWrap);
export const Trash2 = iconOf(shapes.Trash2);
export const TriangleAlert = iconOf(shapes.TriangleAlert);
export const Undo2 = iconOf(shapes.Undo2);
export const UnfoldVertical = iconOf(shapes.UnfoldVertical);
export const Unplug = iconOf(shapes.Unplug);
export const Users = iconOf(shapes.Users);
export const WholeWord = iconOf(shapes.WholeWord);
export const X = iconOf(shapes.X);
