import { translated } from "../../lib/language.ts";
import { number } from "../../lib/numbers.ts";

export const messages = translated({
  en: {
    save: (what: string) => `Download ${what}`,
    picture: "Picture",
    pictureTitle: (board: string, time: number) => `${board}, T = ${number(time)}`,
    pictureFailed: "The browser could not make this picture. Try the other format.",
    qr: "QR code",
    qrOfLink: "The link as a QR code",
    enlarge: "Enlarge",
    scan: "Scan to open this puzzle",
    tooLong: (length: number, most: number) =>
      `This link has ${number(length)} characters, and a QR code holds ${number(most)}. Send the offline copy instead.`,
    needsSite: "Phones cannot open a file on this computer. Enter a site below, or send the offline copy.",
    site: "Site for links",
    whySite:
      "Other devices cannot open this page’s own address. Enter a Tempter site that they can, and links and the QR code will lead there.",
    badSite: "Enter an address that starts with http:// or https://, and is not localhost or 127.0.0.1.",
    offline: "Offline copy",
    aboutOffline: "The whole of Tempter in one file, which opens on this puzzle. It needs no network.",
    offlineFailed: "The offline copy could not be fetched. Check your connection, and that the site has tempter.html.",
    share: "Share",
    copyLink: "Copy link",
    longLink: (length: number) =>
      `This link has ${number(length)} characters, and chat apps may cut it off past 2,000. “Copy as judge input” is safer for a board this large.`,
    noSite:
      "This offline copy has no web address, so the link opens by pasting it onto any Tempter page. For someone without one, download the offline copy below: it opens on this puzzle.",
    link: "Link",
    aboutEmptyOffline: "The whole of Tempter in one file, without your text. It needs no network.",
    onlyLink: "Pictures, the QR code and the offline copy could not be loaded. Check your connection, and reload.",
  },
  zh: {
    save: (what) => `下载 ${what}`,
    picture: "图片",
    pictureTitle: (board, time) => `${board}，T = ${number(time)}`,
    pictureFailed: "图片生成失败，请换一种格式试试。",
    qr: "二维码",
    qrOfLink: "当前链接的二维码",
    enlarge: "放大显示",
    scan: "扫码打开这个迷宫",
    tooLong: (length, most) => `链接有 ${number(length)} 个字符，二维码最多只能存 ${number(most)} 个。可以改发离线版。`,
    needsSite: "手机打不开这台电脑上的文件。请在下面填写网址，或者直接发离线版。",
    site: "分享用的网址",
    whySite: "当前页面只有本机能访问。填一个别人能访问的 Tempter 网址，链接和二维码就会指向它。",
    badSite: "网址要以 http:// 或 https:// 开头，且不能是 localhost 或 127.0.0.1。",
    offline: "离线版",
    aboutOffline: "只有一个文件，功能齐全，机房断网也能用。打开就是当前这个迷宫。",
    offlineFailed: "离线版下载失败。请检查网络，并确认网站上有 tempter.html。",
    share: "分享",
    copyLink: "复制链接",
    longLink: (length) =>
      `链接长达 ${number(length)} 个字符，超过 2,000 个就可能被聊天软件截断。这么大的迷宫，建议用“复制为输入数据”来分享。`,
    noSite:
      "离线版没有网址，对方需要把链接粘贴到自己的 Tempter 页面上打开。也可以在下面下载离线版发给对方，打开就是这个迷宫。",
    link: "链接",
    aboutEmptyOffline: "只有一个文件，功能齐全，断网也能用，但不含你的数据。",
    onlyLink: "图片、二维码和离线版加载失败。请检查网络后刷新。",
  },
});
