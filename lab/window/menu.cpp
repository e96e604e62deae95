#include "menu.h"

#include <GL/freeglut.h>

namespace {

// With Mesa, a menu's first picture is made for its window's old size and so is cut off. Each menu
// has a window, numbered on from the main one, and this has it drawn again once it shows.
void redrawMenusWhenShown(int count) {
    // Static, as a callback gets no arguments of ours and GLUT does not tell it which menu it is
    // for.
    static const int mainWindow = glutGetWindow(), menus = count;
    for (int menu = 1; menu <= menus; ++menu) {
        glutSetWindow(mainWindow + menu);
        glutWindowStatusFunc([](int) {
            for (int each = 1; each <= menus; ++each)
                glutTimerFunc(20, glutPostWindowRedisplay, mainWindow + each);
        });
    }
    glutSetWindow(mainWindow);
}

} // namespace

std::vector<Command> attachMenu(void (*chosen)(int), const std::string &ownModel) {
    std::vector<Command> commands;
    const auto addEntry = [&](const std::string &label, Command command) {
        glutAddMenuEntry(label.c_str(), int(commands.size()));
        commands.push_back(std::move(command));
    };
    int menus = 2;
    const auto addSubmenu = [&](int parent, const Parameter &parameter) {
        const int submenu = glutCreateMenu(chosen);
        ++menus;
        std::vector<std::string> values = parameter.offered;
        if (parameter.flag == "model" && !ownModel.empty()) values.push_back(ownModel);
        for (const std::string &value : values)
            addEntry(value, [&parameter, value](Session &session) {
                session.choose(parameter.flag, value);
            });
        glutSetMenu(parent);
        glutAddSubMenu(parameter.flag.c_str(), submenu);
    };

    // What has no key of its own goes one level down, to keep the menu short.
    const int more = glutCreateMenu(chosen), top = glutCreateMenu(chosen);
    for (const Parameter &parameter : parameters()) {
        const bool common =
            parameter.key != 0 || parameter.flag == "lesson" || parameter.flag == "shading";
        const bool toggledByAnAction = parameter.key != 0 && parameter.valueName.empty();
        if (!parameter.offered.empty() && !toggledByAnAction)
            addSubmenu(common ? top : more, parameter);
    }
    glutSetMenu(top);
    glutAddSubMenu("more settings", more);
    for (const Action &action : actions())
        if (action.inMenu) addEntry(action.help + "  (" + action.keyName + ")", action.run);
    glutAttachMenu(GLUT_RIGHT_BUTTON);
    redrawMenusWhenShown(menus);
    return commands;
}
